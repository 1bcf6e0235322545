#include "text/proof_text.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/phrasebook.hpp"

namespace inarow::text {
namespace {

std::string win_sentence(const Phrasebook& words, Side winner, const engine::prove::Proof& proof) {
  using engine::prove::Reach;
  const int moves = (proof.plies + 1) / 2;
  const auto tell = [&](const Message& message) {
    return words.say(message, {{"side", words.player(winner)}, {"moves", moves}});
  };
  if (moves == 1) return tell(tr("{side} wins with the next stone."));
  if (proof.reach == Reach::kFours) {
    return tell(tr_n("{side} wins by continuous fours (VCF), within {moves} move.",
                     "{side} wins by continuous fours (VCF), within {moves} moves.", moves));
  }
  if (proof.reach == Reach::kThreats) {
    return tell(tr_n("{side} wins by continuous threats (VCT), within {moves} move.",
                     "{side} wins by continuous threats (VCT), within {moves} moves.", moves));
  }
  return tell(tr_n("{side} wins by force, within {moves} move.",
                   "{side} wins by force, within {moves} moves.", moves));
}

/// The best first: quick wins, then draws, open moves and slow losses.
std::pair<int, int> rank_of(const coach::PointVerdict& point) {
  switch (point.verdict) {
    case engine::Verdict::kWin: return {0, point.moves};
    case engine::Verdict::kDraw: return {1, 0};
    case engine::Verdict::kUnknown: return {2, 0};
    case engine::Verdict::kLoss: break;
  }
  return {3, -point.moves};
}

}  // namespace

std::string describe(Language language, const Position& position,
                     const engine::prove::Proof& proof) {
  const bool wins = proof.verdict == engine::Verdict::kWin;
  if (position.outcome().is_over() || (!wins && proof.verdict != engine::Verdict::kLoss)) {
    return describe(language, position, proof.verdict);
  }
  const Phrasebook words(language, position.rules());
  if (wins) return win_sentence(words, position.to_move(), proof);
  return words.then(describe(language, position, proof.verdict),
                    win_sentence(words, opponent(position.to_move()), proof));
}

std::string threat_sentence(Language language, const RuleSet& rules, Side passer,
                            const engine::prove::Proof& proof) {
  const Phrasebook words(language, rules);
  const Placeholder side{"side", words.player(passer)};
  if (proof.verdict != engine::Verdict::kWin) {
    return words.say(tr("No forced win was found for {other}, even if {side} passes."),
                     {side, {"other", words.player(opponent(passer))}});
  }
  return words.say(tr("If {side} passes: {sentence}"),
                   {side, {"sentence", win_sentence(words, opponent(passer), proof)}});
}

std::string defence_prompt(Language language, const Position& position, Side winner) {
  const Phrasebook words(language, position.rules());
  if (position.outcome().is_over()) return describe(language, position, engine::Verdict::kUnknown);
  if (position.to_move() == winner) {
    return words.say(tr("The answer to that was not found in time; take it back to go on."));
  }
  return words.say(tr("Try any defence for {side}."), {{"side", words.player(opponent(winner))}});
}

std::string describe(Language language, const coach::PointVerdict& point) {
  const auto counted = [&](const Message& message) {
    return say(language, message, {{"moves", point.moves}});
  };
  switch (point.verdict) {
    case engine::Verdict::kWin: return counted(tr("of a point", "Wins in {moves}"));
    case engine::Verdict::kLoss: return counted(tr("of a point", "Loses in {moves}"));
    case engine::Verdict::kDraw: return say(language, tr("of a point", "Draws"));
    case engine::Verdict::kUnknown: break;
  }
  return say(language, tr("of a point", "Not refuted"));
}

std::string describe(Language language, const Position& position, const coach::Defences& defences) {
  constexpr std::size_t kMostNamed = 8;
  if (position.outcome().is_over()) return describe(language, position, engine::Verdict::kUnknown);
  const Phrasebook words(language, position.rules());
  std::vector<Move> standing;
  for (const coach::PointVerdict& point : defences.points) {
    if (point.verdict != engine::Verdict::kLoss) standing.push_back(point.move);
  }
  const std::size_t all = position.legal_points().size();
  std::string count = words.say(tr("{side} to move. Proven to lose: {lost} of {all}."),
                                {{"side", words.player(position.to_move())},
                                 {"lost", defences.points.size() - standing.size()},
                                 {"all", all}});
  if (standing.empty() || standing.size() > kMostNamed || defences.points.size() < all)
    return count;
  return words.then(count, words.say(tr("Not refuted: {moves}."),
                                     {{"moves", move_names(position.rules(), standing)}}));
}

std::string defence_table(Language language, const Position& position,
                          const coach::Defences& defences) {
  constexpr int kLabelColumns = 14;
  constexpr int kMovesInARow = 15;
  auto points = defences.points;
  std::ranges::stable_sort(points, {}, [](const coach::PointVerdict& point) {
    return std::tuple(rank_of(point), point.move.x, -point.move.y);
  });
  std::string table = describe(language, position, defences);
  for (std::size_t i = 0, in_row = 0; i < points.size(); ++i, ++in_row) {
    const bool is_new = i == 0 || rank_of(points[i]) != rank_of(points[i - 1]);
    if (is_new || in_row == kMovesInARow) {
      table += "\n  " + pad_right(is_new ? describe(language, points[i]) : "", kLabelColumns);
      in_row = 0;
    }
    table += ' ' + move_name(position.rules(), points[i].move);
  }
  return table + '\n';
}

}  // namespace inarow::text
