#include "coach/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "coach/examiner.hpp"
#include "rules/notation.hpp"

namespace inarow::embedded {
std::string_view puzzles();
}

namespace inarow::coach {
namespace {

using engine::Verdict;
using engine::prove::Defence;

constexpr int kLongestOwnPuzzle = 8;
constexpr int kAnsweringWeight = 12;
/// Counting nodes alone, a busy machine never refuses a move that an idle one accepts.
constexpr Effort kAnsweringEffort{.nodes = 80'000};
/// Below this win rate a move is not worth a long search for a proof.
constexpr double kMayStillWin = 0.55;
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

}  // namespace

std::string Puzzle::id() const {
  std::uint64_t hash = 0;
  for (const char letter : position_fields(position)) hash = scramble(hash + letter);
  return fmt::format("{:012x}", hash >> 16);
}

std::string write_puzzle(const Puzzle& puzzle) {
  return position_fields(puzzle.position) + ' ' +
         move_names(puzzle.position.rules(), puzzle.solution, "");
}

std::optional<Puzzle> read_puzzle(std::string_view text) {
  const auto fields = split(text, " \r");
  const auto position = fields.size() == 7 ? read_position_fields(fields) : std::nullopt;
  const auto solution = position ? read_moves_field(position->rules(), fields[6]) : std::nullopt;
  if (!solution || solution->empty()) return std::nullopt;
  Position end = *position;
  for (const Move move : *solution) {
    if (!end.play(move)) return std::nullopt;
  }
  if (end.outcome().winner != position->to_move()) return std::nullopt;
  return Puzzle{*position, *solution};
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

std::vector<Puzzle> puzzles_from(const Review& review, std::optional<Side> player) {
  Examiner examiner(kAnsweringEffort, {}, 1, {}, {});
  std::vector<Puzzle> puzzles;
  for (const Finding& missed : review.missed_wins) {
    const Side side = missed.position.to_move();
    if (player.value_or(side) != side || missed.win->moves() > kLongestOwnPuzzle) continue;
    const auto is_the_same_win = [&](const Puzzle& earlier) {
      return earlier.position.to_move() == side &&
             earlier.solution.back() == missed.win->line.back();
    };
    if (std::ranges::any_of(puzzles, is_the_same_win)) continue;
    Puzzle puzzle{*Position::set_up(missed.position.rules(), missed.position.stones(), side),
                  missed.win->line};
    const auto stubborn =
        plan_if_won(puzzle.position, examiner.quick_proof(puzzle.position, Defence::kStubborn));
    if (stubborn) puzzle.solution = stubborn->line;
    puzzles.push_back(puzzle);
  }
  return puzzles;
}

std::optional<PuzzleReply> answer_puzzle(const Position& position, Move move, const Effort& effort,
                                         const std::stop_token& stop, const Progress& progress) {
  Examiner examiner(effort.time || effort.nodes ? effort : kAnsweringEffort, {},
                    2 * kAnsweringWeight + 2, stop, progress);
  if (const auto refused = refused_finding(position, move)) {
    return examiner.finish(PuzzleReply{.state = PuzzleState::kRefused, .finding = *refused});
  }
  const Position next = after_move(position, move);
  Assessment after = examiner.assess(next, 1);
  if (!after.is_proven() && 1 - after.standing.win_rate >= kMayStillWin) {
    const Assessment proven = examiner.prove(next, engine::prove::Goal::kLoss, kAnsweringWeight);
    if (proven.is_proven()) after = proven;
  }
  PuzzleReply reply{.state = PuzzleState::kWrong};
  if (after.standing.verdict == Verdict::kLoss) {
    // The proof is remembered, so this only chooses the defence anew.
    if (auto stubborn = examiner.quick_proof(next, Defence::kStubborn); stubborn.is_proven()) {
      after = std::move(stubborn);
    }
    reply.state = after.line.empty() ? PuzzleState::kSolved : PuzzleState::kGoesOn;
    reply.defence = after.line.empty() ? kPass : after.line.front();
    reply.moves_left = static_cast<int>(after.line.size()) / 2;
  }
  reply.finding = compose_finding(position, move, {{{Verdict::kWin, 1}}}, after);
  return examiner.finish(reply);
}

}  // namespace inarow::coach
