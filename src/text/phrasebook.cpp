#include "text/phrasebook.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/rules_text.hpp"
#include "text/scoring_text.hpp"

namespace inarow::text {
namespace {

constexpr Message kLastWithComma = tr("list", "{most}, {last}");
constexpr Message kLastWithAnd = tr("list", "{most} and {last}");
constexpr Message kLastWithOr = tr("list", "{most} or {last}");
constexpr Message kWithDetails = tr("{name} ({details})");
constexpr Message kAFork = tr("a shape", "a fork");
constexpr Message kADoubleFour = tr("a shape", "a double four");

/// What a move does: as a clause of its own, and after the move's name.
struct EffectWording {
  Message clause;
  Message with_move;
};
constexpr EffectWording kMakes{tr("it makes {made}"), tr("{move}, which makes {made}")};
constexpr EffectWording kBlocks{tr("it blocks {blocked}"), tr("{move}, which blocks {blocked}")};
constexpr EffectWording kBlocksAndMakes{tr("it blocks {blocked} and makes {made}"),
                                        tr("{move}, which blocks {blocked} and makes {made}")};
constexpr EffectWording kThreatens{tr("it threatens to win by fours"),
                                   tr("{move}, which threatens to win by fours")};
constexpr EffectWording kBlocksAndThreatens{
    tr("it blocks {blocked} and threatens to win by fours"),
    tr("{move}, which blocks {blocked} and threatens to win by fours")};
constexpr EffectWording kDenies{tr("it denies {other} {denied} there"),
                                tr("{move}, which denies {other} {denied} there")};
constexpr EffectWording kDeniesAndMakes{
    tr("it denies {other} {denied} there and makes {made}"),
    tr("{move}, which denies {other} {denied} there and makes {made}")};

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

bool is_double_four(const coach::Figure& figure, const RuleSet& rules) {
  return figure.shape == opponents::Shape::kOpenFour && std::ssize(figure.stones) >= rules.k();
}

/// English calls it an open three like any other, but Chinese players have a word for it.
bool is_split_three(const coach::Figure& figure, const RuleSet& rules) {
  return rules.k() == 5 && figure.shape == opponents::Shape::kOpenThree &&
         !is_unbroken(figure.stones);
}

Message a_foul(Foul foul) {
  if (foul == Foul::kOverline) return tr("a foul", "an overline");
  return foul == Foul::kDoubleFour ? tr("a foul", "a double four") : tr("a foul", "a double three");
}

/// A win of several moves. One that ends in a five alone has no finish to name.
Message long_win(const coach::Plan& plan, const RuleSet& rules) {
  const bool has_finish = plan.finish_index + 1 != std::ssize(plan.line);
  if (plan.method != coach::Method::kFours && plan.is_vct) {
    return has_finish ? tr("a win",
                           "a win by continuous threats (VCT), starting with {first} and leading "
                           "to {finish}")
                      : tr("a win", "a win by continuous threats (VCT), starting with {first}");
  }
  if (plan.method != coach::Method::kFours) {
    return has_finish ? tr("a win", "a forced win, starting with {first} and leading to {finish}")
                      : tr("a win", "a forced win, starting with {first}");
  }
  if (rules.k() == 5) {
    return has_finish
               ? tr("a win",
                    "a win by continuous fours (VCF), starting at {move} and leading to {finish}")
               : tr("a win", "a win by continuous fours (VCF), starting at {move}");
  }
  return has_finish ? tr("a win",
                         "a win by continuous threats, starting at {move} and leading to {finish}")
                    : tr("a win", "a win by continuous threats, starting at {move}");
}

}  // namespace

std::string Phrasebook::say(const Message& message,
                            std::initializer_list<Placeholder> values) const {
  return say(message, values, {});
}

std::string Phrasebook::say(const Message& message, std::initializer_list<Placeholder> values,
                            std::vector<Placeholder> common) const {
  common.insert(common.begin(), values);
  const std::string words = fill_in(message.in(language_), common);
  // Japanese has the same characters, and sets no such spaces.
  return language_code(language_).starts_with("zh") ? space_out_scripts(words) : words;
}

std::string Phrasebook::then(const std::string& first, const std::string& second) const {
  if (first.empty() || second.empty()) return first + second;
  return say(tr("two sentences", "{first} {second}"), {{"first", first}, {"second", second}});
}

std::string Phrasebook::point(Move move) const {
  return move == kPass ? say(tr("in place of a point's name", "Passing")) : move_name(rules_, move);
}

std::string Phrasebook::player(Side side) const { return player_name(language_, rules_, side); }

std::string Phrasebook::list(const std::vector<std::string>& items, const Message& last) const {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  std::string most = items[0];
  for (std::size_t i = 1; i + 1 < items.size(); ++i) {
    most = say(kLastWithComma, {{"most", most}, {"last", items[i]}});
  }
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
  constexpr std::array<Message, 3> kCellKinds{{tr("tic-tac-toe cell", "the centre"),
                                               tr("tic-tac-toe cell", "an edge"),
                                               tr("tic-tac-toe cell", "a corner")}};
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
  if (figure.shape == Shape::kFive) return say(tr("shape", "winning line"));
  if (is_double_four(figure, rules_)) {
    return say(rules_.k() == 5 ? tr("shape", "double four") : tr("shape", "fork"));
  }
  if (figure.shape == Shape::kFour && rules_.k() == kMinLineLength) return say(tr("shape", "pair"));
  if (is_split_three(figure, rules_)) return say(tr("shape with a gap", "open three"));
  return shape_name(language_, rules_, figure.shape);
}

std::string Phrasebook::a_shape(const coach::Figure& figure) const {
  if (figure.shape == opponents::Shape::kFive) return say(tr("a shape", "a winning line"));
  if (is_double_four(figure, rules_)) return fork(opponents::Fork::kDoubleFour);
  if (is_split_three(figure, rules_)) return say(tr("a shape with a gap", "an open three"));
  return a_threat(language_, rules_, figure.shape);
}

std::string Phrasebook::figure(const coach::Figure& figure) const {
  return say(tr("the {shape} {stones}"), {{"shape", shape(figure)}, {"stones", stones(figure)}});
}

std::string Phrasebook::figures(std::span<const coach::Figure> all) const {
  std::vector<std::string> names;
  for (const coach::Figure& one : all) names.push_back(figure(one));
  return list(names, kLastWithAnd);
}

std::string Phrasebook::foul(Foul foul, std::span<const coach::Figure> figures) const {
  std::string name = say(a_foul(foul));
  if (figures.empty()) return name;
  return say(kWithDetails, {{"name", name}, {"details", stones_of_all(figures)}});
}

std::string Phrasebook::why_forbidden(const Position& position, Point at) const {
  return say(tr("{move} is forbidden: it would make {foul}."),
             {{"move", point(at)},
              {"foul", foul(position.foul_at(at), coach::foul_figures(position, at))}});
}

std::string Phrasebook::fork(opponents::Fork fork) const {
  if (rules_.k() != 5) return say(kAFork);
  if (fork == opponents::Fork::kDoubleFour) return say(kADoubleFour);
  return say(fork == opponents::Fork::kFourThree ? tr("a shape", "a four-three")
                                                 : tr("a shape", "a double three"));
}

std::string Phrasebook::blow(const coach::Tactic& tactic) const {
  if (tactic.makes.empty() || tactic.makes[0].shape < opponents::Shape::kOpenThree) return {};
  return wins_by_fork(tactic) ? fork(tactic.fork) : a_shape(tactic.makes[0]);
}

std::string Phrasebook::threat(const coach::Tactic& tactic) const {
  return tactic.threatens_vcf ? say(tr("a shape", "a threat to win by fours")) : blow(tactic);
}

std::string Phrasebook::blow_details(const coach::Tactic& tactic) const {
  if (!wins_by_fork(tactic)) return stones(tactic.makes[0]);
  std::vector<coach::Figure> prongs = tactic.makes;
  if (tactic.fork == opponents::Fork::kDoubleFour) {
    std::erase_if(prongs, [](const auto& prong) { return prong.shape < opponents::Shape::kFour; });
  }
  return tactic.fork == opponents::Fork::kFourThree ? figures(prongs) : stones_of_all(prongs);
}

std::string Phrasebook::blow_at(const coach::Tactic& tactic) const {
  if (!tactic.trap) {
    return say(tr("a win, or a step of one", "{threat} at {move}"),
               {{"threat", blow(tactic)}, {"move", point(tactic.move)}});
  }
  return say(tr("a win, or a step of one",
                "{threat} at {move} that Black cannot block, {trap} being a forbidden {foul}"),
             {{"threat", blow(tactic)},
              {"move", point(tactic.move)},
              {"trap", point(*tactic.trap)},
              {"foul", foul_name(language_, tactic.trap_foul)}});
}

std::string Phrasebook::made(const coach::Tactic& tactic) const {
  if (tactic.makes.empty() || !wins_by_fork(tactic)) return figures(tactic.makes);
  return say(kWithDetails, {{"name", blow(tactic)}, {"details", blow_details(tactic)}});
}

std::string Phrasebook::tell_effect(const coach::Tactic& tactic, Side mover,
                                    bool names_move) const {
  const bool threatens = !blow(tactic).empty();
  std::string denied;
  if (tactic.prevents != opponents::Fork::kNone) {
    denied = fork(tactic.prevents);
  } else if (tactic.denies == opponents::Shape::kOpenThree && !threatens) {
    denied = a_threat(language_, rules_, tactic.denies);
  }
  const auto tell = [&](const EffectWording& wording) {
    return say(names_move ? wording.with_move : wording.clause,
               {{"move", point(tactic.move)},
                {"other", player(opponent(mover))},
                {"blocked", figures(tactic.blocks)},
                {"denied", denied},
                {"made", made(tactic)}});
  };
  if (tactic.threatens_vcf) return tell(tactic.blocks.empty() ? kThreatens : kBlocksAndThreatens);
  // Beside a block, a few new twos are only noise.
  const bool also_makes = tactic.makes.size() == 1 || threatens;
  if (!tactic.blocks.empty()) return tell(also_makes ? kBlocksAndMakes : kBlocks);
  if (!denied.empty()) return tell(also_makes ? kDeniesAndMakes : kDenies);
  return tactic.makes.empty() ? "" : tell(kMakes);
}

std::string Phrasebook::effect(const coach::Tactic& tactic, Side mover) const {
  return tell_effect(tactic, mover, false);
}

std::string Phrasebook::move_and_effect(const coach::Tactic& tactic, Side mover) const {
  const std::string told = tell_effect(tactic, mover, true);
  return told.empty() ? point(tactic.move) : told;
}

std::string Phrasebook::opening_move(const coach::Tactic& tactic) const {
  if (!blow(tactic).empty()) {
    return say(kWithDetails, {{"name", blow_at(tactic)}, {"details", blow_details(tactic)}});
  }
  if (tactic.threatens_vcf) {
    return say(tr("the first step of a win", "a threat to win by fours at {move}"),
               {{"move", point(tactic.move)}});
  }
  return say(tactic.blocks.empty() ? tr("the first step of a win", "the quiet move {move}")
                                   : tr("the first step of a win", "the block at {move}"),
             {{"move", point(tactic.move)}});
}

std::string Phrasebook::win(const coach::Plan& plan) const {
  using coach::Method;
  if (plan.method == Method::kFive) {
    return say(tr("a win", "a win on the spot at {move} ({stones})"),
               {{"move", point(plan.first.move)}, {"stones", stones(plan.first.makes[0])}});
  }
  if (plan.method == Method::kOneBlow) {
    return plan.first.trap ? blow_at(plan.first) : opening_move(plan.first);
  }
  return say(long_win(plan, rules_), {{"move", point(plan.first.move)},
                                      {"first", opening_move(plan.first)},
                                      {"finish", blow_at(plan.finish)}});
}

}  // namespace inarow::text
