#include "front/terminal/session.hpp"

#include "base/utf8.hpp"
#include "text/play_text.hpp"

namespace inarow::terminal {

void Session::tell(const std::string& words) {
  if (words.empty()) return;
  if (message.text.empty() || message.style == kAlert) {
    message = {words, kStrong};
  } else {
    message.text += say({". ", "。"}) + words;
  }
}

void Session::refuse(const std::string& words) {
  message = {words, kAlert};
  rings = settings.get().sound;
}

void Session::warn(const std::string& words) {
  warning += (warning.empty() ? "" : say({". ", "。"})) + words;
  warned_at = Clock::now();
}

void Session::clear_messages() {
  constexpr std::chrono::seconds kTimeToRead{6};
  message = {};
  if (Clock::now() - warned_at > kTimeToRead) warning.clear();
}

void Session::draw_messages(Canvas& canvas, const Area& area, const Span& otherwise) const {
  const Span& lower = message.text.empty() ? otherwise : message;
  const int end = area.y + area.height;
  int row = area.y;
  const auto draw = [&](const Span& span, int until) {
    for (const std::string& line : wrap(span.text, area.width)) {
      if (row < until) canvas.write({area.x, row++}, {{line, span.style, span.key}});
    }
  };
  draw({warning, kAlert}, lower.text.empty() ? end : end - 1);
  draw(lower, end);
}

void Session::change_settings(const std::function<void(play::Settings&)>& edit) {
  if (const auto saved = settings.change(edit); !saved) {
    warn(describe(language, play::NotSaved{settings.path(), saved.error()}));
  }
}

void Session::toggle(bool play::Settings::*option) {
  const bool value = !(settings.get().*option);
  change_settings([&](play::Settings& changed) { changed.*option = value; });
}

void Session::switch_language() {
  if (!can_show_chinese) return refuse(say(text::kChineseNeedsUtf8));
  language = next_language(language);
  change_settings([this](play::Settings& changed) { changed.language = language_code(language); });
}

Line Session::legend(Key key, std::string_view name, const text::Message& meaning,
                     int columns) const {
  const auto words = " " + say(meaning) + (columns == 0 ? "   " : "");
  return {{std::string(name), kAccent, key},
          {pad_right(words, columns - display_width(name)), kMuted, key}};
}

Line operator+(Line left, const Line& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

}  // namespace inarow::terminal
