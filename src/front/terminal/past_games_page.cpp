#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/page.hpp"
#include "text/saves_text.hpp"

namespace inarow::terminal {
namespace {

class PastGamesPage final : public Page {
 public:
  explicit PastGamesPage(Ui& ui) : ui_(ui) {}

  void enter() override {
    listing_ = ui_.profile().games().list();
    games_ = games_table(ui_.language(), listing_.games);
    totals_ = tally_table(ui_.language(), tally_of(listing_));
    select(selected_);
    for (const auto& file : listing_.damaged) ui_.tell(describe(ui_.language(), file));
  }

  void draw(Canvas& canvas) override {
    const Area page = canvas.area().middle(78, 30);
    const int foot = page.y + page.height - 3;
    canvas.write({page.x + 1, page.y}, ui_.say(tr("Past games")), kAccent);
    if (listing_.games.empty()) {
      canvas.write({page.x + 1, page.y + 2}, ui_.say(text::kNoSavedGames));
    } else {
      draw_table(canvas, {page.x, page.y + 2, page.width, foot - page.y - 2});
    }
    ui_.draw_messages(canvas, {page.x + 1, foot, page.width - 1, 2});
    canvas.write({page.x + 1, foot + 2},
                 ui_.legend(kEnter, "Enter", tr("replay")) + ui_.legend('c', "c", tr("continue")) +
                     ui_.legend('e', "e", tr("review")) +
                     ui_.legend('t', "t", shows_totals_ ? tr("games") : tr("totals")) +
                     ui_.legend(kEscape, "Esc", tr("back")));
  }

  Route press(const Input& input) override {
    constexpr int kPageRows = 10;
    switch (input.key) {
      case kEscape: return go_back();
      case kPick: select(input.at.y); [[fallthrough]];
      case kEnter:
      case ' ':
      case 'c':
      case 'e': open(input.key); break;
      case 't':
        shows_totals_ = !shows_totals_;
        select(0);
        break;
      case kPageUp: select(selected_ - kPageRows); break;
      case kPageDown: select(selected_ + kPageRows); break;
      case kHome: select(0); break;
      case kEnd: select(row_count()); break;
      default: select(selected_ + any_step(input.key).y);
    }
    return {};
  }

 private:
  [[nodiscard]] const std::vector<std::string>& table() const {
    return shows_totals_ ? totals_ : games_;
  }
  [[nodiscard]] int row_count() const { return static_cast<int>(table().size()) - 1; }
  void select(int row) { selected_ = std::max(0, std::min(row, row_count() - 1)); }

  void draw_table(Canvas& canvas, const Area& area) {
    const int visible = area.height - 1;
    top_ = std::clamp(top_, selected_ - visible + 1, selected_);
    canvas.write({area.x + 1, area.y}, table().front(), kMuted);
    for (int i = top_; i < std::min(top_ + visible, row_count()); ++i) {
      const Area row{area.x, area.y + 1 + i - top_, area.width, 1};
      const bool selected = i == selected_;
      canvas.write({row.x, row.y},
                   pad_right((selected ? canvas.glyph("▸", ">") : " ") + table()[i + 1], row.width),
                   selected ? kSelected : kPlain);
      canvas.add_button(row, {kPick, {0, i}});
    }
  }

  void open(Key key) {
    if (shows_totals_ || listing_.games.empty()) return;
    const play::SavedGame& saved = listing_.games[selected_];
    if (key == 'c') {
      ui_.apply(session::Resume{saved.file.id()});
    } else if (key == 'e') {
      ui_.apply(session::ReviewGame{saved.game, saved.file.export_record(saved.game)});
    } else {
      ui_.apply(session::Replay{saved.file.id()});
    }
  }

  Ui& ui_;
  play::Listing listing_;
  /// Each begins with its heading.
  std::vector<std::string> games_;
  std::vector<std::string> totals_;
  bool shows_totals_ = false;
  int selected_ = 0;
  int top_ = 0;
};

}  // namespace

std::unique_ptr<Page> past_games_page(Ui& ui) { return std::make_unique<PastGamesPage>(ui); }

}  // namespace inarow::terminal
