#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/page.hpp"
#include "text/saves_text.hpp"
#include "text/tree_text.hpp"

namespace inarow::terminal {
namespace {

class StudiesPage final : public Page {
 public:
  explicit StudiesPage(Ui& ui) : ui_(ui) {}

  void enter() override {
    listing_ = ui_.profile().studies().list();
    selected_ = 0;
    for (const auto& file : listing_.damaged) ui_.tell(describe(ui_.language(), file));
  }

  void draw(Canvas& canvas) override {
    const Area page = canvas.area().middle(78, 30);
    const int foot = page.y + page.height - 3;
    canvas.write({page.x + 1, page.y}, ui_.say(tr("Studies")), kAccent);
    int row = page.y + 2;
    if (listing_.studies.empty()) {
      for (const auto& line : wrap(ui_.say(text::kNoStudies), page.width - 2)) {
        canvas.write({page.x + 1, row++}, line);
      }
    }
    top_ = std::clamp(top_, selected_ - (foot - row) + 1, selected_);
    for (int i = top_; i < std::ssize(listing_.studies) && row < foot; ++i, ++row) {
      const play::StudyNote& note = listing_.studies[i].note;
      const Style style = i == selected_ ? kSelected : kPlain;
      const std::string summary = text::study_summary(ui_.language(), note) + " ";
      const int room = page.width - display_width(summary);
      const auto name = wrap(printable(note.name), std::max(room - 2, 1));
      const std::string pointer = i == selected_ ? canvas.glyph("▸", ">") : " ";
      const std::string head = pad_right(name.empty() ? pointer : pointer + name[0], room);
      canvas.write({page.x, row}, head + summary, style);
      canvas.add_button({page.x, row, page.width, 1}, {kPick, {0, i}});
    }
    ui_.draw_messages(canvas, {page.x + 1, foot, page.width - 1, 2});
    canvas.write({page.x + 1, foot + 2},
                 ui_.legend(kEnter, "Enter", tr("open")) + ui_.legend(kEscape, "Esc", tr("back")));
  }

  Route press(const Input& input) override {
    if (input.key == kEscape) return go_back();
    if (listing_.studies.empty()) return {};
    const int wanted = input.key == kPick ? input.at.y : selected_ + any_step(input.key).y;
    selected_ = std::clamp(wanted, 0, static_cast<int>(listing_.studies.size()) - 1);
    if (input.key == kPick || input.key == kEnter || input.key == ' ') {
      ui_.apply(session::OpenStudy{listing_.studies[selected_].id, /*analyses=*/true});
    }
    return {};
  }

 private:
  Ui& ui_;
  play::StudyListing listing_;
  int selected_ = 0;
  int top_ = 0;
};

}  // namespace

std::unique_ptr<Page> studies_page(Ui& ui) { return std::make_unique<StudiesPage>(ui); }

}  // namespace inarow::terminal
