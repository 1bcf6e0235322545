#include "text/phrasebook.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/rules_text.hpp"
#include "text/scoring_text.hpp"

namespace inarow::text {
namespace {

constexpr Message kLastWithAnd{"{most} and {last}", "{most}和{last}"};
constexpr Message kLastWithOr{"{most} or {last}", "{most}或{last}"};
constexpr Message kWithDetails{"{name} ({details})", "{name}（{details}）"};

std::string space_out_scripts(std::string_view text) {
  const auto is_hanzi = [](char32_t letter) { return letter >= 0x4E00 && letter <= 0x9FFF; };
  const auto is_latin = [](char32_t letter) { return letter > ' ' && letter < 0x7F; };
  std::string spaced;
  for (char32_t previous = 0; !text.empty();) {
    const char32_t next = take_character(text);
    if ((is_hanzi(previous) && is_latin(next)) || (is_latin(previous) && is_hanzi(next))) {
      spaced += ' ';
    }
    append_utf8(spaced, previous = next);
  }
  return spaced;
}

bool is_unbroken(const std::vector<Point>& stones) {
  const Point span = stones.back() - stones.front();
  return std::max(std::abs(span.x), std::abs(span.y)) + 1 == std::ssize(stones);
}

/// An open four needs no help from a three beside it.
bool wins_by_fork(const coach::Tactic& tactic) {
  return tactic.fork != opponents::Fork::kNone && !tactic.trap &&
         (tactic.fork == opponents::Fork::kDoubleFour ||
          tactic.makes[0].shape < opponents::Shape::kOpenFour);
}

}  // namespace

std::string Phrasebook::say(const Message& message,
                            std::initializer_list<Placeholder> values) const {
  return space_out_scripts(text::say(language_, message, values));
}

std::string Phrasebook::then(const std::string& first, const std::string& second) const {
  if (second.empty()) return first;
  return say({"{first} {second}", "{first}{second}"}, {{"first", first}, {"second", second}});
}

std::string Phrasebook::point(Move move) const {
  return move == kPass ? say({"Passing", "停一手"}) : move_name(rules_, move);
}

std::string Phrasebook::player(Side side) const { return player_name(language_, rules_, side); }

std::string Phrasebook::list(const std::vector<std::string>& items, const Message& last) const {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  std::string most = items[0];
  for (std::size_t i = 1; i + 1 < items.size(); ++i) most += say({", ", "、"}) + items[i];
  return say(last, {{"most", most}, {"last", items.back()}});
}

std::string Phrasebook::any_of(const Position& position, std::vector<Move> moves) const {
  const auto in_reading_order = [](Point at) { return std::pair(at.x, -at.y); };
  if (rules_.is_tictactoe()) std::ranges::sort(moves, {}, in_reading_order);
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const Move move : moves) names.push_back(point(move));
  std::string named = list(names, kLastWithOr);
  if (!rules_.is_tictactoe()) return named;

  // By how many of a cell's coordinates are off centre.
  constexpr std::array<Message, 3> kCellKinds{
      {{"the centre", "中心"}, {"an edge", "任意一条边"}, {"a corner", "任意一个角"}}};
  const auto kind_of = [](Point cell) { return (cell.x != 1) + (cell.y != 1); };
  const int kind = kind_of(moves[0]);
  const bool is_whole_kind =
      std::ranges::count(moves, kind, kind_of) == std::ssize(moves) &&
      std::ranges::count(position.legal_points(), kind, kind_of) == std::ssize(moves);
  if (!is_whole_kind || (kind != 0 && moves.size() == 1)) return named;
  return say(kWithDetails, {{"name", say(kCellKinds[kind])}, {"details", named}});
}

/// The two ends of an unbroken shape, and every stone of a split one.
std::string Phrasebook::stones(const coach::Figure& figure) const {
  if (!is_unbroken(figure.stones)) return move_names(rules_, figure.stones, "-");
  return point(figure.stones.front()) + '-' + point(figure.stones.back());
}

std::string Phrasebook::stones_of_all(std::span<const coach::Figure> figures) const {
  std::vector<std::string> names;
  for (const coach::Figure& figure : figures) names.push_back(stones(figure));
  return list(names, kLastWithAnd);
}

std::string Phrasebook::shape(const coach::Figure& figure) const {
  using opponents::Shape;
  if (figure.shape == Shape::kFive) return say({"winning line", "获胜连线"});
  if (figure.shape == Shape::kOpenFour && std::ssize(figure.stones) >= rules_.k()) {
    return say(rules_.k() == 5 ? Message{"double four", "四四"} : Message{"fork", "双重威胁"});
  }
  if (figure.shape == Shape::kFour && rules_.k() == kMinLineLength) return say({"pair", "两子"});
  return shape_name(language_, rules_, figure.shape);
}

std::string Phrasebook::a_shape(const std::string& name) const {
  const bool vowel = name.starts_with('o') || name.starts_with('e');
  return say(vowel ? Message{"an {name}", "{name}"} : Message{"a {name}", "{name}"},
             {{"name", name}});
}

std::string Phrasebook::figure(const coach::Figure& figure) const {
  return say({"the {shape} {stones}", "{shape}{stones}"},
             {{"shape", shape(figure)}, {"stones", stones(figure)}});
}

std::string Phrasebook::foul(Foul foul, std::span<const coach::Figure> figures) const {
  std::string name = a_shape(foul_name(language_, foul));
  if (figures.empty()) return name;
  return say(kWithDetails, {{"name", name}, {"details", stones_of_all(figures)}});
}

std::string Phrasebook::fork(opponents::Fork fork) const {
  if (rules_.k() != 5) return say({"a fork", "双重威胁"});
  if (fork == opponents::Fork::kDoubleFour) return say({"a double four", "四四"});
  return say(fork == opponents::Fork::kFourThree ? Message{"a four-three", "四三"}
                                                 : Message{"a double three", "双活三"});
}

std::string Phrasebook::fours() const {
  return say(rules_.k() == 5 ? Message{"fours", "冲四"} : Message{"threats", "威胁"});
}

std::string Phrasebook::blow(const coach::Tactic& tactic) const {
  if (tactic.makes.empty() || tactic.makes[0].shape < opponents::Shape::kOpenThree) return {};
  return wins_by_fork(tactic) ? fork(tactic.fork) : a_shape(shape(tactic.makes[0]));
}

std::string Phrasebook::blow_details(const coach::Tactic& tactic) const {
  if (!wins_by_fork(tactic)) return stones(tactic.makes[0]);
  std::vector<coach::Figure> prongs = tactic.makes;
  if (tactic.fork == opponents::Fork::kDoubleFour) {
    std::erase_if(prongs, [](const auto& prong) { return prong.shape < opponents::Shape::kFour; });
  }
  if (tactic.fork != opponents::Fork::kFourThree) return stones_of_all(prongs);
  std::vector<std::string> names;
  names.reserve(prongs.size());
  for (const coach::Figure& prong : prongs) names.push_back(figure(prong));
  return list(names, kLastWithAnd);
}

std::string Phrasebook::blow_at(const coach::Tactic& tactic) const {
  if (!tactic.trap) {
    return say({"{blow} at {move}", "在{move}形成{blow}"},
               {{"blow", blow(tactic)}, {"move", point(tactic.move)}});
  }
  return say({"{blow} at {move} that Black cannot block, {trap} being a forbidden {foul}",
              "在{move}形成{blow}抓禁（防点{trap}是黑方的{foul}禁手）"},
             {{"blow", blow(tactic)},
              {"move", point(tactic.move)},
              {"trap", point(*tactic.trap)},
              {"foul", foul_name(language_, tactic.trap_foul)}});
}

std::string Phrasebook::effect(const coach::Tactic& tactic, Side mover) const {
  const auto figures = [&](const std::vector<coach::Figure>& all) {
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const coach::Figure& one : all) names.push_back(figure(one));
    return list(names, kLastWithAnd);
  };
  std::vector<std::string> effects;
  if (!tactic.blocks.empty()) {
    effects.push_back(
        say({"blocks {shapes}", "挡住{shapes}"}, {{"shapes", figures(tactic.blocks)}}));
  } else if (tactic.prevents != opponents::Fork::kNone ||
             (tactic.denies == opponents::Shape::kOpenThree && blow(tactic).empty())) {
    const std::string denied = tactic.prevents != opponents::Fork::kNone
                                   ? fork(tactic.prevents)
                                   : a_shape(shape_name(language_, rules_, tactic.denies));
    effects.push_back(say({"denies {side} {shape} there", "抢占{side}做{shape}的要点"},
                          {{"side", player(opponent(mover))}, {"shape", denied}}));
  }
  // Beside a block, a few new twos are only noise.
  if (!tactic.makes.empty() &&
      (effects.empty() || tactic.makes.size() == 1 || !blow(tactic).empty())) {
    const std::string made =
        wins_by_fork(tactic)
            ? say(kWithDetails, {{"name", blow(tactic)}, {"details", blow_details(tactic)}})
            : figures(tactic.makes);
    effects.push_back(say({"makes {shapes}", "形成{shapes}"}, {{"shapes", made}}));
  }
  return list(effects, {"{most} and {last}", "{most}，同时{last}"});
}

std::string Phrasebook::move_and_effect(const coach::Tactic& tactic, Side mover) const {
  const std::string done = effect(tactic, mover);
  if (done.empty()) return point(tactic.move);
  return say({"{move}, which {effect}", "{move}，{effect}"},
             {{"move", point(tactic.move)}, {"effect", done}});
}

std::string Phrasebook::opening_move(const coach::Tactic& tactic) const {
  if (!blow(tactic).empty()) {
    return say(kWithDetails, {{"name", blow_at(tactic)}, {"details", blow_details(tactic)}});
  }
  return say(tactic.blocks.empty() ? Message{"the quiet move {move}", "在{move}做棋"}
                                   : Message{"the block at {move}", "在{move}防守"},
             {{"move", point(tactic.move)}});
}

std::string Phrasebook::win(const coach::Plan& plan) const {
  using coach::Method;
  if (plan.method == Method::kFive) {
    return say({"a win on the spot at {move} ({stones})", "在{move}直接获胜（{stones}）"},
               {{"move", point(plan.first.move)}, {"stones", stones(plan.first.makes[0])}});
  }
  if (plan.method == Method::kOneBlow) {
    return plan.first.trap ? blow_at(plan.first) : opening_move(plan.first);
  }
  std::string start =
      plan.method == Method::kFours
          ? say({"a win by continuous {fours}, starting at {move}", "从{move}起连续{fours}取胜"},
                {{"fours", fours()}, {"move", point(plan.first.move)}})
          : say({"a forced win, starting with {first}", "强攻取胜：先{first}"},
                {{"first", opening_move(plan.first)}});
  if (plan.finish_index + 1 == std::ssize(plan.line)) return start;
  return say({"{start} and leading to {finish}", "{start}，最后{finish}"},
             {{"start", start}, {"finish", blow_at(plan.finish)}});
}

}  // namespace inarow::text
