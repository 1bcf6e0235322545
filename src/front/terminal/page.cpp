#include "front/terminal/page.hpp"

#include <algorithm>

namespace inarow::terminal {
namespace {

bool is_too_small(const Canvas& canvas) {
  return canvas.area().width < kLeastColumns || canvas.area().height < kLeastRows;
}

std::unique_ptr<Page> page_for_board(Ui& ui) {
  const auto board = ui.session.view().board;
  if (std::holds_alternative<play::AnalysisView>(board)) return analysis_page(ui);
  if (std::holds_alternative<play::ReviewView>(board)) return review_page(ui);
  if (std::holds_alternative<play::PuzzleView>(board)) return puzzle_page(ui);
  if (std::holds_alternative<play::LessonView>(board)) return lesson_page(ui);
  return board_page(ui);
}

}  // namespace

PageStack::PageStack(Ui& ui) : ui_(ui) {
  if (!follow_modes()) pages_.push_back({title_page(ui)});
  front().enter();
}

bool PageStack::follow_modes() {
  const auto modes = ui_.session.modes();
  const auto closed = std::erase_if(pages_, [&](const Entry& entry) {
    return entry.mode && std::ranges::count(modes, *entry.mode) == 0;
  });
  if (modes.empty() || std::ranges::count(pages_, std::optional(modes.back()), &Entry::mode) > 0) {
    return closed > 0;
  }
  pages_.push_back({page_for_board(ui_), modes.back()});
  return true;
}

void PageStack::update() {
  ui_.session.update();
  if (!is_empty()) front().update();
  for (const session::Notice& notice : ui_.session.take_notices()) {
    const std::string words = ui_.session.tell_of(notice);
    std::holds_alternative<play::Acted>(notice) ? ui_.tell(words) : ui_.warn(words);
  }
}

std::optional<Milliseconds> PageStack::until_change() const {
  const auto animation = front().until_change();
  return animation ? animation : ui_.session.until_update();
}

void PageStack::draw(Canvas& canvas) const {
  if (!is_too_small(canvas)) return front().draw(canvas);
  const auto words =
      ui_.say(tr("Terminal too small: it needs at least {columns}x{rows}. Esc leaves."),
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
  const bool moves = route.closes || route.opens;
  if (route.closes) pages_.pop_back();
  if (route.opens) pages_.push_back({std::move(route.opens)});
  if (!follow_modes() && !moves) return;
  ui_.message = {};
  if (!is_empty()) front().enter();
}

}  // namespace inarow::terminal
