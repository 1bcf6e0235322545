#include "lab/train/shard.hpp"

#include "rules/position.hpp"

namespace inarow::train {
namespace {

constexpr BinaryFormat kShardFormat{"inarowSP", 1};
constexpr int kRowStride = 32;

using Numbers = std::span<const std::int16_t>;

int encode_point(Point point) { return point.y * kRowStride + point.x; }
Point decode_point(int number) { return {number % kRowStride, number / kRowStride}; }

std::optional<SelfPlayGame> take_game(Numbers& numbers) {
  constexpr int kHeader = 5;
  if (numbers.size() < kHeader) return std::nullopt;
  const auto rule = rule_numbered(numbers[0]);
  const auto rules = RuleSet::make(rule.value_or(Rule::kFreestyle), numbers[1], numbers[2], 5);
  const int opening = numbers[3];
  const int turns = numbers[4];
  if (!rule || !rules || opening < 0 || turns < 0 ||
      std::ssize(numbers) < kHeader + opening + 3 * turns) {
    return std::nullopt;
  }
  SelfPlayGame game{*rules};
  Position position(*rules);
  std::size_t next = kHeader;
  for (int i = 0; i < opening; ++i) {
    game.opening.push_back(decode_point(numbers[next++]));
    if (!position.play(game.opening.back())) return std::nullopt;
  }
  for (int i = 0; i < turns; ++i, next += 3) {
    const Turn turn{decode_point(numbers[next]), decode_point(numbers[next + 1]),
                    numbers[next + 2]};
    if (!position.is_legal(turn.best) || !position.play(turn.played)) return std::nullopt;
    game.turns.push_back(turn);
  }
  numbers = numbers.subspan(next);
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
  const auto numbers = read_checksummed(kShardFormat, bytes);
  if (!numbers) return failure(numbers.error());
  std::vector<SelfPlayGame> games;
  for (Numbers rest = *numbers; !rest.empty();) {
    auto game = take_game(rest);
    if (!game) return failure(BinaryFileError::kDamaged);
    games.push_back(std::move(*game));
  }
  return games;
}

}  // namespace inarow::train
