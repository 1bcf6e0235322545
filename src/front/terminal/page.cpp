#include "front/terminal/page.hpp"

#include "text/play_text.hpp"

namespace inarow::terminal {
namespace {

bool is_too_small(const Canvas& canvas) {
  return canvas.area().width < kLeastColumns || canvas.area().height < kLeastRows;
}

}  // namespace

PageStack::PageStack(Session& session, std::unique_ptr<Page> first) : session_(session) {
  pages_.push_back(std::move(first));
  front().enter();
}

void PageStack::update() {
  if (!is_empty()) front().update();
  session_.controller.update();
  for (const play::Notice& notice : session_.controller.take_notices()) {
    if (const auto* acted = std::get_if<play::Acted>(&notice)) {
      session_.tell(describe(session_.language, session_.controller.game().setup(), *acted));
    } else {
      session_.warn(describe(session_.language, std::get<play::NotSaved>(notice)));
    }
  }
}

void PageStack::draw(Canvas& canvas) const {
  if (!is_too_small(canvas)) return front().draw(canvas);
  const auto words =
      session_.say({"Terminal too small: it needs at least {columns}x{rows}. Esc leaves.",
                    "终端窗口太小，至少需要 {columns}x{rows}。按 Esc 离开。"},
                   {{"columns", kLeastColumns}, {"rows", kLeastRows}});
  const auto lines = wrap(words, canvas.area().width);
  int row = canvas.area().middle(0, static_cast<int>(lines.size())).y;
  for (const std::string& line : lines) canvas.write_centred(row++, {{line, kStrong}});
}

void PageStack::press(Input input, const Canvas& blank) {
  if (is_too_small(blank) && input.key != kEscape) return;
  if (input.key == kClick) {
    Canvas canvas = blank;
    draw(canvas);
    const auto hit = canvas.button_at(input.at);
    if (!hit) return;
    input = *hit;
  }
  Route route = front().press(input);
  if (!route.closes && !route.opens) return;
  session_.message = {};
  front().leave();
  if (route.closes) pages_.pop_back();
  if (route.opens) pages_.push_back(std::move(route.opens));
  if (!is_empty()) front().enter();
}

}  // namespace inarow::terminal
