#include "front/terminal/ui.hpp"

#include "base/utf8.hpp"

namespace inarow::terminal {

constexpr text::Message kTwoRemarks = tr("two remarks on one line", "{first}. {second}");

bool Ui::apply(const session::Command& command, std::string_view point) {
  const session::Reply reply = session.apply(command);
  if (!reply) refuse(session.describe(reply.error(), point));
  return reply.has_value();
}

void Ui::tell(const std::string& words) {
  if (words.empty()) return;
  if (message.text.empty() || message.style == kAlert) {
    message = {words, kStrong};
  } else {
    message.text = say(kTwoRemarks, {{"first", message.text}, {"second", words}});
  }
}

void Ui::refuse(const std::string& words) {
  message = {words, kAlert};
  rings = settings().sound;
}

void Ui::warn(const std::string& words) {
  warning = warning.empty() ? words : say(kTwoRemarks, {{"first", warning}, {"second", words}});
  warned_at = Clock::now();
}

void Ui::clear_messages() {
  constexpr std::chrono::seconds kTimeToRead{6};
  message = {};
  if (Clock::now() - warned_at > kTimeToRead) warning.clear();
}

void Ui::draw_messages(Canvas& canvas, const Area& area, const Span& otherwise) const {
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

void Ui::toggle(bool play::Settings::*option) const {
  const bool value = !(settings().*option);
  profile().change_settings([&](play::Settings& changed) { changed.*option = value; });
}

Line Ui::legend(Key key, std::string_view name, const text::Message& meaning, int columns) const {
  const auto words = " " + say(meaning) + (columns == 0 ? "   " : "");
  return {{std::string(name), kAccent, key},
          {pad_right(words, columns - display_width(name)), kMuted, key}};
}

Line operator+(Line left, const Line& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

}  // namespace inarow::terminal
