#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/page.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::terminal {
namespace {

enum class Field {
  kRule,
  kSize,
  kHeight,
  kLineLength,
  kOpponent,
  kLevel,
  kFirst,
  kOpening,
  kClock
};

/// In the order of Field.
constexpr std::array<text::Message, 9> kFieldLabels{{
    {"Rule", "规则"},
    {"Size", "棋盘大小"},
    {"Rows", "行数"},
    {"Line length", "连线长度"},
    {"Opponent", "对手"},
    {"Level", "难度"},
    {"Who starts", "先手"},
    {"Opening", "开局规则"},
    {"Clock", "计时"},
}};
constexpr int kFieldCount = kFieldLabels.size();

/// The item `step` places from `current`, going round; an unlisted one counts as the first.
template <class Items>
auto cycled(const Items& items, const typename Items::value_type& current, int step) {
  const auto count = std::ssize(items);
  return items[((std::ranges::find(items, current) - items.begin()) % count + step + count) %
               count];
}

void reshape(play::Setup& setup, Rule rule, int width, int height, int k) {
  const auto rules = RuleSet::make(rule, width, height, std::min(k, std::max(width, height)));
  if (rules) setup.change_rules(*rules);
}

void change_field(play::Setup& setup, Field field, int step) {
  const RuleSet rules = setup.rules;
  const int width = rules.width();
  const int height = rules.height();
  switch (field) {
    case Field::kRule:
      return reshape(setup, cycled(kRules, rules.rule(), step), width, height, rules.k());
    case Field::kSize:
      return reshape(setup, rules.rule(), width + step, height + (width == height ? step : 0),
                     rules.k());
    case Field::kHeight: return reshape(setup, rules.rule(), width, height + step, rules.k());
    case Field::kLineLength: return reshape(setup, rules.rule(), width, height, rules.k() + step);
    case Field::kOpponent: setup.two_players = !setup.two_players; return;
    case Field::kLevel:
      setup.level = std::clamp(setup.level + step, 1, opponents::top_level(rules));
      return;
    case Field::kFirst: setup.opener = other(setup.opener); return;
    case Field::kOpening:
      if (!play::swap2_fits(rules)) return;
      setup.opening =
          cycled(std::array{play::Opening::kFree, play::Opening::kSwap2}, setup.opening, step);
      return;
    case Field::kClock: break;
  }
  std::vector<std::optional<play::TimeControl>> clocks;
  for (const auto* name : {"off", "1+0", "3+2", "5+3", "10+5", "15+10", "30+0", "60+30"}) {
    clocks.push_back(play::parse_time_control(name));
  }
  setup.clock = cycled(clocks, setup.clock, step);
}

class CustomGamePage final : public Page {
 public:
  explicit CustomGamePage(Session& session)
      : session_(session), setup_(session.settings.get().custom) {}

  void draw(Canvas& canvas) override {
    const Area page = canvas.area().middle(46, kFieldCount + 6);
    canvas.write({page.x + 1, page.y}, session_.say({"Custom game", "自定义对局"}), kAccent);
    for (int i = 0; i < kFieldCount; ++i) {
      const Area row{page.x, page.y + 2 + i, page.width, 1};
      const bool selected = i == selected_;
      const Style style = selected ? kSelected : kPlain;
      canvas.fill(row, style);
      canvas.add_button(row, {kPick, {0, i}});
      canvas.write({row.x, row.y},
                   {{pad_right(" " + session_.say(kFieldLabels[i]), 14), selected ? style : kMuted},
                    {selected ? canvas.glyph(" ‹ ", " < ") : "   ", style, selected ? kLeft : 0},
                    {pad_right(value_of(static_cast<Field>(i)), 26), style},
                    {selected ? canvas.glyph(" › ", " > ") : "", style, kRight}});
    }
    session_.draw_messages(canvas, {page.x + 1, page.y + kFieldCount + 3, page.width, 2},
                           {rule_summary(session_.language, setup_.rules), kMuted});
    canvas.write({page.x + 1, page.y + page.height - 1},
                 session_.legend(kRight, canvas.glyph("←→", "A D"), {"change", "更改"}) +
                     session_.legend(kEnter, "Enter", {"start", "开始"}) +
                     session_.legend(kEscape, "Esc", {"back", "返回"}));
  }

  Route press(const Input& input) override {
    session_.clear_messages();
    if (input.key == kEscape) return go_back();
    if (input.key == kEnter || input.key == ' ') {
      session_.controller.start(play::Game(setup_));
      return {true, board_page(session_)};
    }
    const Point step = any_step(input.key);
    selected_ = input.key == kPick ? input.at.y : (selected_ + step.y + kFieldCount) % kFieldCount;
    if (step.x == 0) return {};
    const auto field = static_cast<Field>(selected_);
    if (field == Field::kOpening && !play::swap2_fits(setup_.rules)) {
      session_.refuse(session_.say(text::kSwap2DoesNotFit));
    }
    change_field(setup_, field, step.x);
    session_.change_settings([this](play::Settings& settings) { settings.custom = setup_; });
    return {};
  }

 private:
  [[nodiscard]] std::string value_of(Field field) const {
    const auto language = session_.language;
    const RuleSet& rules = setup_.rules;
    switch (field) {
      case Field::kRule: return rule_name(language, rules.rule());
      case Field::kSize:
        return std::to_string(rules.width()) + "x" + std::to_string(rules.height());
      case Field::kHeight: return std::to_string(rules.height());
      case Field::kLineLength: return std::to_string(rules.k());
      case Field::kOpponent:
        return session_.say(setup_.two_players ? text::Message{"A friend", "朋友"}
                                               : text::Message{"Computer", "电脑"});
      case Field::kLevel:
        return setup_.two_players ? "-" : level_title(language, rules, setup_.level);
      case Field::kFirst: return seat_name(language, setup_, setup_.opener);
      case Field::kOpening:
        return setup_.opening == play::Opening::kSwap2 ? "Swap2"
                                                       : session_.say({"Free", "自由开局"});
      case Field::kClock: break;
    }
    if (!setup_.clock) return session_.say({"No limit", "不限时"});
    return session_.say({"{control} (min + s a move)", "{control}（分钟+每手秒数）"},
                        {{"control", time_control_name(*setup_.clock)}});
  }

  Session& session_;
  play::Setup setup_;
  int selected_ = 0;
};

}  // namespace

std::unique_ptr<Page> custom_game_page(Session& session) {
  return std::make_unique<CustomGamePage>(session);
}

}  // namespace inarow::terminal
