#include "records/pasted_game.hpp"

#include <algorithm>
#include <set>

namespace inarow::records {
namespace {

using PastedMoves = std::span<const PastedMove>;

struct PastedLayout {
  bool one_game_a_line = false;
  /// The other reading is possible too.
  bool doubtful = false;
};

PastedLayout judge_layout(const PastedBlock& block) {
  if (block.numbered || !block.set_up.empty()) return {};
  std::size_t sound_lines = 0;
  std::size_t longest = 0;
  std::optional<Move> first;
  bool same_start = true;
  for (std::size_t index = 0; index < block.lines.size(); ++index) {
    const auto line = block.line(index);
    if (block.lines[index].fault) continue;
    if (sound_lines++ == 0) first = line[0].move;
    longest = std::max(longest, line.size());
    same_start = same_start && line.size() > 1 && line[0].move == first;
  }
  if (sound_lines < 2) return {};
  if (block.separated || longest == 1) return {same_start};
  std::set<Move> seen;
  const bool repeats = std::ranges::any_of(block.moves, [&](const PastedMove& pasted) {
    return pasted.move != kPass && !seen.insert(pasted.move).second;
  });
  return {repeats || longest > 2, !repeats};
}

/// Whether the moves go wrong as named, or miss a five, and come right on a board without i.
bool seems_lettered_without_i(const RuleSet& rules, PastedMoves moves) {
  const auto has_i = [](const PastedMove& pasted) { return !without_letter_i(pasted.move); };
  if (std::ranges::any_of(moves, has_i)) return false;
  Position named(rules);
  Position shifted(rules);
  bool legal_as_named = true;
  for (const PastedMove& pasted : moves) {
    legal_as_named = legal_as_named && named.play_allowing_foul(pasted.move);
    if (!shifted.play_allowing_foul(without_letter_i(pasted.move).value_or(kPass))) return false;
  }
  return !legal_as_named ||
         (shifted.outcome().ending == Ending::kLine && named.outcome().ending != Ending::kLine);
}

/// `Black: h8 f6 g7` and `White: i9 k4` give each side's stones, and no order.
bool lists_stones_by_colour(const PastedBlock& block, PastedMoves moves) {
  std::vector<Side> labels;
  for (const PastedMove& pasted : moves) {
    if (pasted.move == kPass) return false;
    if (pasted.label) labels.push_back(*pasted.label);
  }
  return !block.numbered && moves.size() > 2 && moves[0].label && labels.size() == 2 &&
         labels[0] != labels[1];
}

Result<Record, Problem> pasted_record(const PastedBlock& block, PastedMoves moves, Record record) {
  std::vector<Stone> stones;
  for (std::size_t list = 0; list < block.set_up.size(); ++list) {
    for (const Point point : block.set_up[list]) stones.push_back({point, kSides[list]});
  }
  const bool as_stones = lists_stones_by_colour(block, moves);
  NodeId node = kRoot;
  Side side = Side::kBlack;
  for (const auto& [move, label] : moves) {
    side = label.value_or(side);
    if (as_stones) {
      stones.push_back({move, side});
      continue;
    }
    node = record.add_node(node, Turn{side, move});
    side = opponent(side);
  }
  for (const Stone& stone : stones) {
    const auto added = add_set_up_stone(record, block.rules.value_or(RuleSet()), stone);
    if (!added) return failure(added.error());
  }
  return record;
}

}  // namespace

std::optional<Move> without_letter_i(Move named) {
  constexpr int kColumnI = 'i' - 'a';
  if (named.x == kColumnI) return std::nullopt;
  return named.x > kColumnI ? Move{named.x - 1, named.y} : named;
}

Result<void, Problem> add_pasted_games(const PastedBlock& block, const ReadOptions& options,
                                       Collector& collector) {
  const bool named_layout = options.format == Format::kMoves || options.format == Format::kOpenings;
  const auto layout =
      named_layout ? PastedLayout{options.format == Format::kOpenings} : judge_layout(block);
  if (layout.doubtful) {
    collector.warn({layout.one_game_a_line ? Cause::kReadAsOpenings : Cause::kReadAsOneGame});
  }
  const StatedRules stated = block.headers.settle(collector);
  const auto rules = choose_rules(options.rules, stated);
  const auto add = [&](PastedMoves moves, const Record& headers) {
    auto record = pasted_record(block, moves, headers);
    if (!record) return collector.add_unreadable(record.error());
    const bool lettered = !options.no_i && options.format != Format::kXy;
    if (lettered && rules && seems_lettered_without_i(*rules, moves)) {
      collector.warn({.cause = Cause::kMaybeWithoutI, .game = collector.game_count() + 1});
    }
    return collector.add(std::move(*record), stated);
  };
  if (!layout.one_game_a_line) {
    for (const PastedLine& line : block.lines) {
      if (line.fault) return collector.add_unreadable(*line.fault);
    }
    return add(block.moves, block.headers.record);
  }
  for (std::size_t index = 0; index < block.lines.size(); ++index) {
    auto fault = block.lines[index].fault;
    if (fault) fault->move -= std::min(fault->move, block.line_start(index));
    auto added = fault ? collector.add_unreadable(*fault) : add(block.line(index), Record());
    if (!added) return added;
  }
  return {};
}

}  // namespace inarow::records
