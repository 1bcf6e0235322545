#include "coach/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "coach/answer.hpp"
#include "coach/examiner.hpp"
#include "coach/grading.hpp"
#include "rules/notation.hpp"

namespace inarow::embedded {
std::string_view puzzles();
}

namespace inarow::coach {
namespace {

using engine::prove::Defence;

constexpr int kLongestOwnPuzzle = 8;
/// In the order of PuzzleKind.
constexpr std::array<std::string_view, 9> kKindNames{
    "one",       "fours",      "threats",          "foul", "defence", "forbidden",
    "make-four", "make-three", "make-double-three"};
constexpr std::string_view kNoStones = "-";

std::string stones_field(const Position& position, Side side) {
  std::string field;
  for (const Stone& stone : position.stones()) {
    if (stone.side == side) field += move_name(position.rules(), stone.point);
  }
  return field.empty() ? std::string(kNoStones) : field;
}

std::string position_fields(const Position& position) {
  const RuleSet& rules = position.rules();
  return fmt::format("{} {}x{} {} {} {} {}", game_name(RuleSet::usual(rules.rule())), rules.width(),
                     rules.height(), rules.k(), stones_field(position, Side::kBlack),
                     stones_field(position, Side::kWhite),
                     position.to_move() == Side::kBlack ? "black" : "white");
}

std::optional<std::vector<Move>> read_moves_field(const RuleSet& rules, std::string_view field) {
  std::vector<Move> moves;
  while (!field.empty() && field != kNoStones) {
    const auto move = take_move_name(rules, field);
    if (!move) return std::nullopt;
    moves.push_back(*move);
  }
  return moves;
}

std::optional<Position> read_position_fields(const std::vector<std::string_view>& fields) {
  const auto game = game_named(fields[0]);
  const auto size = parse_board_size(fields[1]);
  const auto k = parse_number<int>(fields[2]);
  if (!game || !size || !k || (fields[5] != "black" && fields[5] != "white")) return std::nullopt;
  const auto rules = RuleSet::make(game->rule(), size->width, size->height, *k);
  if (!rules) return std::nullopt;
  std::vector<Stone> stones;
  for (const Side side : kSides) {
    const auto points = read_moves_field(*rules, fields[3 + index_of(side)]);
    if (!points) return std::nullopt;
    for (const Point point : *points) stones.push_back({point, side});
  }
  auto position =
      Position::set_up(*rules, stones, fields[5] == "black" ? Side::kBlack : Side::kWhite);
  return position ? std::optional(*position) : std::nullopt;
}

bool replays_to_win(const Position& position, std::span<const Move> line) {
  Position end = position;
  return std::ranges::all_of(line, [&](Move move) { return end.play(move).has_value(); }) &&
         end.outcome().winner == position.to_move();
}

bool is_playable(const Puzzle& puzzle) {
  const Position& position = puzzle.position;
  if (puzzle.is_win()) return replays_to_win(position, puzzle.solution);
  return std::ranges::all_of(puzzle.solution, [&](Move move) {
    return puzzle.kind == PuzzleKind::kForbidden ? position.foul_at(move) != Foul::kNone
                                                 : position.is_legal(move);
  });
}

PuzzleKind kind_of_win(const Plan& plan) {
  if (plan.method == Method::kFive) return PuzzleKind::kWinInOne;
  if (plan.finish.trap) return PuzzleKind::kWinByFoul;
  const bool is_by_fours = plan.method == Method::kFours ||
                           (plan.method == Method::kOneBlow && !plan.first.makes.empty() &&
                            plan.first.makes[0].shape >= opponents::Shape::kFour);
  return is_by_fours ? PuzzleKind::kWinByFours : PuzzleKind::kWinByThreats;
}

}  // namespace

std::string_view puzzle_kind_name(PuzzleKind kind) {
  return kKindNames.at(static_cast<std::size_t>(kind));
}

std::optional<PuzzleKind> puzzle_kind_named(std::string_view name) {
  const auto index = std::ranges::find(kKindNames, name) - kKindNames.begin();
  if (index == std::ssize(kKindNames)) return std::nullopt;
  return static_cast<PuzzleKind>(index);
}

Puzzle winning_puzzle(const Position& position, std::vector<Move> line) {
  Puzzle puzzle{Position::set_up(position.rules(), position.stones(), position.to_move()).value(),
                std::move(line)};
  puzzle.kind = kind_of_win(plan_of(puzzle.position, puzzle.solution));
  puzzle.grade = grade_for(puzzle);
  return puzzle;
}

std::string Puzzle::id() const {
  std::uint64_t hash = 0;
  for (const char letter : position_fields(position)) hash = scramble(hash + letter);
  return fmt::format("{:012x}", hash >> 16);
}

std::string write_puzzle(const Puzzle& puzzle) {
  return fmt::format("{} {} {} {}", position_fields(puzzle.position),
                     move_names(puzzle.position.rules(), puzzle.solution, ""),
                     puzzle_kind_name(puzzle.kind), puzzle.grade);
}

std::optional<Puzzle> read_puzzle(std::string_view text) {
  constexpr std::size_t kLeastFields = 7;
  constexpr std::size_t kMostFields = 9;
  const auto fields = split(text, " \r");
  if (fields.size() < kLeastFields || fields.size() > kMostFields) return std::nullopt;
  const auto position = read_position_fields(fields);
  const auto solution = position ? read_moves_field(position->rules(), fields[6]) : std::nullopt;
  if (!solution || solution->empty()) return std::nullopt;
  if (fields.size() == kLeastFields) {
    if (!replays_to_win(*position, *solution)) return std::nullopt;
    return winning_puzzle(*position, *solution);
  }
  const auto kind = puzzle_kind_named(fields[7]);
  const int grade = fields.size() == kMostFields ? parse_number<int>(fields[8]).value_or(0) : 1;
  if (!kind || grade < 1 || grade > kHardestGrade) return std::nullopt;
  const Puzzle puzzle{*position, *solution, *kind, grade};
  return is_playable(puzzle) ? std::optional(puzzle) : std::nullopt;
}

const std::vector<Puzzle>& built_in_puzzles() {
  static const std::vector<Puzzle> puzzles = [] {
    std::vector<Puzzle> all;
    for (const std::string_view line : split(embedded::puzzles(), "\n")) {
      if (!line.starts_with('#')) all.push_back(read_puzzle(line).value());
    }
    return all;
  }();
  return puzzles;
}

std::vector<Puzzle> puzzles_from(const Review& review,
                                 const std::optional<std::vector<int>>& plies) {
  Examiner examiner(kAnsweringEffort, {}, 1, {}, {});
  std::vector<Puzzle> puzzles;
  for (const Finding& missed : review.missed_wins) {
    const Side side = missed.position.to_move();
    if (plies && std::ranges::count(*plies, missed.ply()) == 0) continue;
    if (missed.win->moves() > kLongestOwnPuzzle) continue;
    const auto is_the_same_win = [&](const Puzzle& earlier) {
      return earlier.position.to_move() == side &&
             earlier.solution.back() == missed.win->line.back();
    };
    if (std::ranges::any_of(puzzles, is_the_same_win)) continue;
    const auto stubborn =
        plan_if_won(missed.position, examiner.quick_proof(missed.position, Defence::kStubborn));
    puzzles.push_back(winning_puzzle(missed.position, stubborn.value_or(*missed.win).line));
  }
  return puzzles;
}

}  // namespace inarow::coach
