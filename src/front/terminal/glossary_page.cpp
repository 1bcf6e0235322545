#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/board.hpp"
#include "front/terminal/page.hpp"
#include "text/glossary.hpp"

namespace inarow::terminal {
namespace {

/// Each once, in the order in which they come.
std::vector<const text::Term*> terms_used(text::Language language, std::string_view words) {
  std::vector<const text::Term*> terms;
  for (const text::Mention& mention : terms_in(language, words)) {
    if (std::ranges::count(terms, mention.term) == 0) terms.push_back(mention.term);
  }
  return terms;
}

class GlossaryPage final : public Page {
 public:
  GlossaryPage(Ui& ui, std::string_view words) : ui_(ui), terms_(terms_used(ui.language(), words)) {
    for (const text::Term& term : text::glossary()) {
      if (std::ranges::count(terms_, &term) == 0) terms_.push_back(&term);
    }
  }

  void enter() override { ui_.session.pause(); }

  void draw(Canvas& canvas) override {
    const Area page = canvas.area().middle(78, 24);
    const int list_columns = page.width / 3 + 2;
    const int rows = page.height - 4;
    canvas.write({page.x + 1, page.y}, ui_.say(tr("Glossary")), kAccent);
    const int first = std::max(0, selected_ - rows + 1);
    for (int i = first; i < std::min(count(), first + rows); ++i) {
      const Area row{page.x, page.y + 2 + i - first, list_columns, 1};
      const std::string pointer = i == selected_ ? canvas.glyph("▸", ">") : " ";
      const std::string name = wrap(ui_.say(terms_[i]->name), list_columns - 1).front();
      canvas.write({row.x, row.y}, pad_right(pointer + name, list_columns),
                   i == selected_ ? kSelected : kPlain);
      canvas.add_button(row, {kFirstStep + i});
    }
    draw_term(canvas, {page.x + list_columns + 2, page.y + 2, page.width - list_columns - 3, rows});
    canvas.write({page.x + 1, page.y + page.height - 1},
                 ui_.legend(kDown, canvas.glyph("↑↓", "W S"), tr("choose")) +
                     ui_.legend(kEscape, "Esc", tr("back")));
  }

  Route press(const Input& input) override {
    if (input.key == kEscape || input.key == kEnter || input.key == kGlossaryKey) return go_back();
    if (input.key >= kFirstStep) selected_ = input.key - kFirstStep;
    selected_ = (selected_ + any_step(input.key).y + count()) % count();
    return {};
  }

 private:
  [[nodiscard]] int count() const { return static_cast<int>(terms_.size()); }

  void draw_term(Canvas& canvas, const Area& area) const {
    const text::Term& term = *terms_[selected_];
    int row = area.y;
    canvas.write({area.x, row++}, ui_.say(term.name), kStrong);
    for (const std::string& line : wrap(ui_.say(term.meaning), area.width)) {
      canvas.write({area.x, row++}, line);
    }
    const auto diagram = diagram_of(term);
    const int rows_left = area.y + area.height - ++row;
    if (!diagram || rows_left <= diagram->position.rules().height() + 1) return;
    const BoardPicture picture(*diagram);
    const Area size = board_extent(picture, {0, 0, area.width, rows_left});
    Point scroll;
    draw_board(canvas, {area.x, row, size.width, size.height}, picture, scroll);
  }

  Ui& ui_;
  std::vector<const text::Term*> terms_;
  int selected_ = 0;
};

}  // namespace

std::unique_ptr<Page> glossary_page(Ui& ui, std::string_view words) {
  return std::make_unique<GlossaryPage>(ui, words);
}

Span glossary_offer(const Ui& ui, std::string_view words) {
  const auto terms = terms_used(ui.language(), words);
  if (terms.empty()) return {};
  std::string names = ui.say(terms[0]->name);
  for (const text::Term* term : std::span(terms).subspan(1)) {
    names = ui.say(tr("list", "{most}, {last}"), {{"most", names}, {"last", ui.say(term->name)}});
  }
  return {ui.say(tr("Press / for the meaning of: {terms}"), {{"terms", names}}), kMuted,
          kGlossaryKey};
}

}  // namespace inarow::terminal
