#include <algorithm>
#include <functional>

#include "base/utf8.hpp"
#include "front/terminal/page.hpp"
#include "text/lesson_text.hpp"
#include "text/play_text.hpp"

namespace inarow::terminal {
namespace {

constexpr int kListColumns = 46;
constexpr int kRowsWithDigit = 9;

/// A numbered list to choose one thing from.
class ListPage final : public Page {
 public:
  struct Row {
    std::string words;
    /// For a terminal that has only ASCII.
    std::string plain_words;
  };

  ListPage(Ui& ui, text::Message title, std::vector<Row> rows, int selected,
           std::function<void(int)> choose)
      : ui_(ui),
        title_(title),
        rows_(std::move(rows)),
        selected_(selected),
        choose_(std::move(choose)) {}

  void enter() override { ui_.session.pause(); }

  void draw(Canvas& canvas) override {
    const Area list = canvas.area().middle(kListColumns, count() + 4);
    const int shown = list.height - 4;
    const int first = std::max(0, selected_ - shown + 1);
    canvas.write({list.x + 1, list.y}, ui_.say(title_), kAccent);
    for (int i = first; i < first + shown; ++i) {
      const Area row{list.x, list.y + 2 + i - first, list.width, 1};
      const auto style = [&](const Style& usual) { return i == selected_ ? kSelected : usual; };
      canvas.fill(row, style(kPlain));
      canvas.add_button(row, {kPick, {0, i}});
      canvas.write({row.x, row.y},
                   {{i == selected_ ? canvas.glyph("▸", ">") : " ", style(kPlain)},
                    {pad_right(std::to_string(i + 1), 3), style(kAccent)},
                    {canvas.glyph(rows_[i].words, rows_[i].plain_words), style(kPlain)}});
    }
    canvas.write(
        {list.x + 1, list.y + list.height - 1},
        ui_.legend(kEnter, "Enter", tr("choose")) + ui_.legend(kEscape, "Esc", tr("back")));
  }

  Route press(const Input& input) override {
    if (input.key == kEscape) return go_back();
    if (input.key == kEnter || input.key == ' ') return choose(selected_);
    if (input.key == kPick) return choose(input.at.y);
    if (input.key >= '1' && input.key < '1' + std::min(count(), kRowsWithDigit)) {
      return choose(input.key - '1');
    }
    selected_ = (selected_ + any_step(input.key).y + count()) % count();
    return {};
  }

 private:
  [[nodiscard]] int count() const { return static_cast<int>(rows_.size()); }

  [[nodiscard]] Route choose(int index) const {
    choose_(index);
    return go_back();
  }

  Ui& ui_;
  text::Message title_;
  std::vector<Row> rows_;
  int selected_;
  std::function<void(int)> choose_;
};

}  // namespace

Route list_languages(Ui& ui) {
  if (!ui.shows_any_language) {
    ui.refuse(ui.say(text::kLanguageNeedsUtf8));
    return {};
  }
  const auto all = text::all_languages();
  std::vector<ListPage::Row> rows;
  for (const text::Language language : all) {
    const std::string code(language_code(language));
    rows.push_back({pad_right(code, 8).append(own_name(language)), code});
  }
  const auto in_use = static_cast<int>(std::ranges::find(all, ui.language()) - all.begin());
  return go_to(std::make_unique<ListPage>(
      ui, tr("Language"), std::move(rows), in_use,
      [&ui, all](int index) { ui.profile().choose_language(all[index]); }));
}

Route list_lessons(Ui& ui, const play::LessonView& view) {
  std::vector<ListPage::Row> rows;
  for (int i = 0; i < std::ssize(view.finished); ++i) {
    const std::string title = text::lesson_title(ui.language(), i);
    rows.push_back(
        {(view.finished[i] ? "✓ " : "  ") + title, (view.finished[i] ? "* " : "  ") + title});
  }
  return go_to(std::make_unique<ListPage>(ui, tr("Learn to play"), std::move(rows), view.lesson,
                                          [&ui](int index) { ui.apply(session::Learn{index}); }));
}

}  // namespace inarow::terminal
