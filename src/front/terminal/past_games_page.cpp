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
    read(collection::Check::kGlance);
    select(selected_);
    for (const auto& file : past_.damaged) ui_.tell(describe(ui_.language(), file));
  }

  void draw(Canvas& canvas) override {
    const Area page = canvas.area().middle(96, 30);
    const int foot = page.y + page.height - 3;
    canvas.write({page.x + 1, page.y}, ui_.say(tr("Past games")), kAccent);
    if (past_.count == 0) {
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
        read(collection::Check::kEveryFile);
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
  /// Only some of what may be many thousands are at hand: those around the selected one.
  void read(collection::Check check) {
    constexpr int kGamesAtHand = 1000;
    first_ = shows_totals_ ? 0 : std::max(0, selected_ - kGamesAtHand / 2);
    past_ = past_games(ui_.profile().games(),
                       {.check = check, .offset = first_, .limit = kGamesAtHand});
    table_ = shows_totals_ ? tally_table(ui_.language(), past_.totals)
                           : games_table(ui_.language(), past_.games, first_ + 1);
  }

  [[nodiscard]] int row_count() const {
    return shows_totals_ ? static_cast<int>(past_.totals.size()) : past_.count;
  }
  [[nodiscard]] bool is_at_hand(int row) const {
    return row >= first_ && row - first_ + 1 < std::ssize(table_);
  }
  void select(int row) { selected_ = std::max(0, std::min(row, row_count() - 1)); }

  void draw_table(Canvas& canvas, const Area& area) {
    const int visible = area.height - 1;
    top_ = std::clamp(top_, selected_ - visible + 1, selected_);
    const int end = std::min(top_ + visible, row_count());
    if (!is_at_hand(top_) || !is_at_hand(end - 1)) read(collection::Check::kGlance);
    canvas.write({area.x + 1, area.y}, table_.front(), kMuted);
    for (int i = top_; i < end && is_at_hand(i); ++i) {
      const Area row{area.x, area.y + 1 + i - top_, area.width, 1};
      const bool selected = i == selected_;
      canvas.write(
          {row.x, row.y},
          pad_right((selected ? canvas.glyph("▸", ">") : " ") + table_[i - first_ + 1], row.width),
          selected ? kSelected : kPlain);
      canvas.add_button(row, {kPick, {0, i}});
    }
  }

  void open(Key key) {
    if (!is_at_hand(selected_)) read(collection::Check::kGlance);
    if (shows_totals_ || !is_at_hand(selected_)) return;
    const std::string id = past_.games[selected_ - first_].id;
    const auto saved = key == 'e' ? ui_.profile().games().find(id) : std::nullopt;
    if (saved) {
      ui_.apply(session::ReviewGame{saved->game, saved->file.export_record(saved->game)});
    } else if (key == 'c') {
      ui_.apply(session::Resume{id});
    } else {
      ui_.apply(session::Replay{id});
    }
  }

  Ui& ui_;
  play::PastGames past_;
  /// Its heading, and then the rows from `first_`.
  std::vector<std::string> table_;
  int first_ = 0;
  bool shows_totals_ = false;
  int selected_ = 0;
  int top_ = 0;
};

}  // namespace

std::unique_ptr<Page> past_games_page(Ui& ui) { return std::make_unique<PastGamesPage>(ui); }

}  // namespace inarow::terminal
