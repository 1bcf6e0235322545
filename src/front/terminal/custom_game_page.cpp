#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/page.hpp"
#include "rules/notation.hpp"
#include "text/opening_rule_text.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"
#include "text/setup_text.hpp"

namespace inarow::terminal {
namespace {

using Field = play::SetupField;
/// The rows of the form. The one that is no field is the opponent.
constexpr std::array<std::optional<Field>, 9> kRows{
    Field::kGame,  Field::kSize,   Field::kHeight,  Field::kLineLength, std::nullopt,
    Field::kLevel, Field::kOpener, Field::kOpening, Field::kClock};
constexpr int kFieldCount = kRows.size();

/// The item `step` places from `current`, going round; an unlisted one counts as the first.
template <class Items>
auto cycled(const Items& items, const typename Items::value_type& current, int step) {
  const auto count = std::ssize(items);
  return items[((std::ranges::find(items, current) - items.begin()) % count + step + count) %
               count];
}

/// The line is shortened with the board, so that a board can always shrink.
play::SetupForm board_form(int width, int height, int k) {
  return {.width = std::to_string(width),
          .height = std::to_string(height),
          .k = std::to_string(std::min(k, std::max(width, height)))};
}

/// The nearest rule that fits the board; if no other does, the next, so that the form says why not.
OpeningRule next_opening(const play::Setup& setup, int step) {
  OpeningRule rule = cycled(kOpeningRules, setup.opening, step);
  while (!opening_fits(rule, setup.rules)) rule = cycled(kOpeningRules, rule, step);
  return rule != setup.opening ? rule : cycled(kOpeningRules, rule, step);
}

/// What a step to the left or right asks for. It may go out of range.
play::SetupForm stepped(const play::Setup& setup, std::optional<Field> field, int step) {
  if (!field) return {.two_players = !setup.two_players};
  const int width = setup.rules.width();
  const int height = setup.rules.height();
  const int k = setup.rules.k();
  switch (*field) {
    case Field::kGame: {
      play::SetupForm form = board_form(width, height, k);
      form.game = game_name(RuleSet::usual(cycled(kRules, setup.rules.rule(), step)));
      return form;
    }
    case Field::kSize:
    case Field::kWidth: return board_form(width + step, height + (width == height ? step : 0), k);
    case Field::kHeight: return board_form(width, height + step, k);
    case Field::kLineLength: return board_form(width, height, k + step);
    case Field::kLevel: return {.level = std::to_string(setup.level + step)};
    case Field::kOpener: return {.opener = std::to_string(index_of(other(setup.opener)) + 1)};
    case Field::kOpening:
      return {.opening = std::string(opening_rule_name(next_opening(setup, step)))};
    case Field::kClock: break;
  }
  constexpr std::array<std::string_view, 8> kClocks{"off",  "1+0",   "3+2",  "5+3",
                                                    "10+5", "15+10", "30+0", "60+30"};
  const std::string now = setup.clock ? time_control_name(*setup.clock) : "off";
  return {.clock = std::string(cycled(kClocks, now, step))};
}

class CustomGamePage final : public Page {
 public:
  explicit CustomGamePage(Ui& ui) : ui_(ui), setup_(ui.settings().custom) {}

  void draw(Canvas& canvas) override {
    const Area page = canvas.area().middle(46, kFieldCount + 6);
    canvas.write({page.x + 1, page.y}, ui_.say(tr("Custom game")), kAccent);
    for (int i = 0; i < kFieldCount; ++i) {
      const Area row{page.x, page.y + 2 + i, page.width, 1};
      const bool selected = i == selected_;
      const Style style = selected ? kSelected : kPlain;
      canvas.fill(row, style);
      canvas.add_button(row, {kPick, {0, i}});
      canvas.write({row.x, row.y},
                   {{pad_right(" " + label_of(kRows[i]), 14), selected ? style : kMuted},
                    {selected ? canvas.glyph(" ‹ ", " < ") : "   ", style, selected ? kLeft : 0},
                    {pad_right(value_of(kRows[i]), 26), style},
                    {selected ? canvas.glyph(" › ", " > ") : "", style, kRight}});
    }
    ui_.draw_messages(
        canvas, {page.x + 1, page.y + kFieldCount + 3, page.width, 2},
        {kRows[selected_] == Field::kOpening ? text::opening_about(ui_.language(), setup_.opening)
                                             : rule_summary(ui_.language(), setup_.rules),
         kMuted});
    canvas.write({page.x + 1, page.y + page.height - 1},
                 ui_.legend(kRight, canvas.glyph("←→", "A D"), tr("change")) +
                     ui_.legend(kEnter, "Enter", tr("start")) +
                     ui_.legend(kEscape, "Esc", tr("back")));
  }

  Route press(const Input& input) override {
    ui_.clear_messages();
    if (input.key == kEscape) return go_back();
    if (input.key == kEnter || input.key == ' ') {
      ui_.apply(session::StartChoice{setup_, std::string(session::kCustomChoice)});
      return go_back();
    }
    const Point step = any_step(input.key);
    selected_ = input.key == kPick ? input.at.y : (selected_ + step.y + kFieldCount) % kFieldCount;
    if (step.x != 0) change(kRows[selected_], step.x);
    return {};
  }

 private:
  void change(std::optional<Field> field, int step) {
    const auto changed = setup_.with(stepped(setup_, field, step));
    if (changed) {
      setup_ = *changed;
      ui_.profile().change_settings([this](play::Settings& settings) { settings.custom = setup_; });
    } else if (field == Field::kOpening) {
      ui_.refuse(text::describe(ui_.language(), changed.error()));
    }
  }

  [[nodiscard]] std::string label_of(std::optional<Field> field) const {
    return field ? text::field_name(ui_.language(), *field) : ui_.say(tr("Opponent"));
  }

  [[nodiscard]] std::string value_of(std::optional<Field> field) const {
    if (!field) {
      return ui_.say(setup_.two_players ? tr("A friend") : tr("Computer"));
    }
    const auto language = ui_.language();
    const RuleSet& rules = setup_.rules;
    switch (*field) {
      case Field::kGame: return rule_name(language, rules.rule());
      case Field::kSize:
      case Field::kWidth:
        return std::to_string(rules.width()) + "x" + std::to_string(rules.height());
      case Field::kHeight: return std::to_string(rules.height());
      case Field::kLineLength: return std::to_string(rules.k());
      case Field::kLevel:
        return setup_.two_players ? "-" : level_title(language, rules, setup_.level);
      case Field::kOpener: return seat_name(language, setup_, setup_.opener);
      case Field::kOpening: return text::opening_title(language, setup_.opening);
      case Field::kClock: break;
    }
    if (!setup_.clock) return ui_.say(tr("No limit"));
    return ui_.say(tr("{control} (min + s a move)"),
                   {{"control", time_control_name(*setup_.clock)}});
  }

  Ui& ui_;
  play::Setup setup_;
  int selected_ = 0;
};

}  // namespace

std::unique_ptr<Page> custom_game_page(Ui& ui) { return std::make_unique<CustomGamePage>(ui); }

}  // namespace inarow::terminal
