#include "lab/train/shard.hpp"

#include "rules/position.hpp"

namespace inarow::train {
namespace {

constexpr BinaryFormat kShardFormat{"inarowSP", 1};
constexpr BinaryFormat kTaughtShardFormat{"inarowSP", 2};
constexpr int kRowStride = 32;
constexpr int kPointNumbers = kRowStride * kRowStride;

using Numbers = std::span<const std::int16_t>;

int encode_point(Point point) { return point.y * kRowStride + point.x; }
Point decode_point(int number) { return {number % kRowStride, number / kRowStride}; }
Share decode_share(int number) {
  return {decode_point(number % kPointNumbers), number / kPointNumbers + 1};
}

/// Each of these takes what it reads off the front of `numbers`, and gives nothing for damage.
std::optional<Turn> take_searched_turn(Numbers& numbers) {
  if (numbers.size() < 3) return std::nullopt;
  const Turn turn{decode_point(numbers[0]), decode_point(numbers[1]), numbers[2]};
  numbers = numbers.subspan(3);
  return turn;
}

std::optional<Turn> take_taught_turn(Numbers& numbers) {
  std::size_t end = 2;
  int steps = 0;
  for (; steps < kShareSteps && end < numbers.size() && numbers[end] >= 0; ++end) {
    steps += decode_share(numbers[end]).steps;
  }
  if (steps != kShareSteps) return std::nullopt;
  Turn turn{decode_point(numbers[0]), {}, numbers[1], std::vector<Share>(end - 2)};
  std::ranges::transform(numbers.subspan(2, end - 2), turn.shares.begin(), decode_share);
  turn.best = std::ranges::max(turn.shares, {}, &Share::steps).move;
  numbers = numbers.subspan(end);
  return turn;
}

std::optional<SelfPlayGame> take_game(Numbers& numbers, bool taught) {
  constexpr int kHeader = 5;
  if (numbers.size() < kHeader) return std::nullopt;
  const auto rule = rule_numbered(numbers[0]);
  const auto rules = RuleSet::make(rule.value_or(Rule::kFreestyle), numbers[1], numbers[2], 5);
  const int opening = numbers[3];
  const int turns = numbers[4];
  if (!rule || !rules || opening < 0 || turns < 0 || std::ssize(numbers) < kHeader + opening) {
    return std::nullopt;
  }
  SelfPlayGame game{*rules};
  Position position(*rules);
  for (const int number : numbers.subspan(kHeader, opening)) {
    game.opening.push_back(decode_point(number));
    if (!position.play(game.opening.back())) return std::nullopt;
  }
  numbers = numbers.subspan(kHeader + opening);
  // The teacher knows no rules, so its game ends before the first move that breaks one.
  bool is_legal = true;
  for (int i = 0; i < turns; ++i) {
    auto turn = taught ? take_taught_turn(numbers) : take_searched_turn(numbers);
    if (!turn) return std::nullopt;
    is_legal = is_legal && position.is_legal(turn->best) && position.play(turn->played);
    if (!is_legal && !taught) return std::nullopt;
    if (is_legal) game.turns.push_back(std::move(*turn));
  }
  return game;
}

}  // namespace

std::string write_shard(const std::vector<SelfPlayGame>& games) {
  std::vector<std::int16_t> numbers;
  const auto add = [&](auto... values) {
    (numbers.push_back(static_cast<std::int16_t>(values)), ...);
  };
  for (const SelfPlayGame& game : games) {
    add(rule_number(game.rules.rule()), game.rules.width(), game.rules.height(),
        game.opening.size(), game.turns.size());
    for (const Move move : game.opening) add(encode_point(move));
    for (const Turn& turn : game.turns) {
      add(encode_point(turn.played), encode_point(turn.best), turn.win_rate);
    }
  }
  return write_checksummed(kShardFormat, numbers);
}

Result<std::vector<SelfPlayGame>, BinaryFileError> read_shard(std::string_view bytes) {
  auto numbers = read_checksummed(kShardFormat, bytes);
  const bool taught = !numbers && numbers.error() == BinaryFileError::kOtherVersion;
  if (taught) numbers = read_checksummed(kTaughtShardFormat, bytes);
  if (!numbers) return failure(numbers.error());
  std::vector<SelfPlayGame> games;
  for (Numbers rest = *numbers; !rest.empty();) {
    auto game = take_game(rest, taught);
    if (!game) return failure(BinaryFileError::kDamaged);
    games.push_back(std::move(*game));
  }
  return games;
}

}  // namespace inarow::train
