#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/page.hpp"
#include "rules/notation.hpp"
#include "text/opening_name_text.hpp"
#include "text/opening_rule_text.hpp"

namespace inarow::terminal {
namespace {

/// The 26 openings as a list, to play or analyse from.
class OpeningsPage final : public Page {
 public:
  explicit OpeningsPage(Ui& ui) : ui_(ui) {}

  void draw(Canvas& canvas) override {
    constexpr int kOtherRows = 7;
    const Area page =
        canvas.area().middle(std::min(canvas.area().width - 2, 76), kCount + kOtherRows);
    const int visible = page.height - kOtherRows;
    top_ = std::clamp(std::clamp(top_, selected_ - visible + 1, selected_), 0, kCount - visible);
    canvas.write({page.x, page.y}, ui_.say(tr("The 26 openings")), kAccent);
    for (int i = 0; i < visible; ++i)
      draw_row(canvas, {page.x, page.y + 2 + i, page.width, 1}, top_ + i);
    const int foot = page.y + 2 + visible;
    ui_.draw_messages(canvas, {page.x, foot, page.width, 2},
                      {text::tradition_note(ui_.language()), kMuted});
    canvas.write({page.x, foot + 2},
                 choice_line('r', tr("Opening rule"), text::opening_title(ui_.language(), rule_)));
    canvas.write({page.x, foot + 3},
                 choice_line('c', tr("Who starts"), ui_.say(kStarters[starter_])));
    canvas.write({page.x, foot + 4}, ui_.legend(kEnter, "Enter", tr("start")) +
                                         ui_.legend('x', "x", tr("analyse")) +
                                         ui_.legend(kEscape, "Esc", tr("back")));
  }

  Route press(const Input& input) override {
    constexpr int kFamily = kCount / 2;
    ui_.clear_messages();
    switch (input.key) {
      case kEscape: return go_back();
      case kEnter:
      case ' ': ui_.apply(session::Start{game()}); break;
      case 'x': ui_.apply(session::AnalysePosition{game().position()}); break;
      case 'r': next_rule(); break;
      case 'c': starter_ = (starter_ + 1) % kStarters.size(); break;
      case kPick: selected_ = input.at.y; break;
      default:
        const Point step = any_step(input.key);
        selected_ = (selected_ + step.y + kFamily * step.x + kCount) % kCount;
    }
    return {};
  }

 private:
  static constexpr RuleSet kBoard = RuleSet::usual(Rule::kRenju);
  static constexpr int kCount = decltype(named_openings())::extent;
  static constexpr std::array kStarters{tr("You start"), tr("Computer starts"),
                                        tr("With a friend")};

  [[nodiscard]] play::Game game() const {
    play::Setup setup = ui_.profile().game_from(Position(kBoard)).setup();
    setup.two_players = starter_ == 2;
    setup.opener = starter_ == 1 ? play::Seat::kTwo : play::Seat::kOne;
    setup.opening = rule_;
    return *play::game_after(setup, named_openings()[selected_].moves(kBoard));
  }

  void next_rule() {
    do {
      rule_ = kOpeningRules[(static_cast<std::size_t>(rule_) + 1) % kOpeningRules.size()];
    } while (!play::allows_named_openings(rule_));
  }

  [[nodiscard]] Line choice_line(char key, const text::Message& label,
                                 const std::string& value) const {
    return ui_.legend(key, std::string(1, key), label, 16) + Line{{value, kStrong, key}};
  }

  void draw_row(Canvas& canvas, const Area& row, int index) const {
    const NamedOpening& opening = named_openings()[index];
    const auto style = [&](const Style& usual) { return index == selected_ ? kSelected : usual; };
    canvas.fill(row, style(kPlain));
    canvas.add_button(row, {kPick, {0, index}});
    Line line{{pad_right(" " + text::opening_title(ui_.language(), opening), 16), style(kStrong)},
              {pad_right(move_names(kBoard, opening.moves(kBoard)), 11), style(kPlain)},
              {text::tradition_text(ui_.language(), opening.tradition), style(kMuted)}};
    if (width_of(line) > row.width) line.pop_back();
    canvas.write({row.x, row.y}, line);
  }

  Ui& ui_;
  OpeningRule rule_ = OpeningRule::kFree;
  std::size_t starter_ = 0;
  int selected_ = 0;
  int top_ = 0;
};

}  // namespace

std::unique_ptr<Page> openings_page(Ui& ui) { return std::make_unique<OpeningsPage>(ui); }

}  // namespace inarow::terminal
