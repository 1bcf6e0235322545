#include "lab/puzzles/harvest.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "engine/engine.hpp"
#include "engine/prove/prover.hpp"
#include "lab/train/self_play.hpp"

namespace inarow::puzzles {
namespace {

using engine::Verdict;

/// Out of 100 puzzles, how many are a win in each number of moves.
constexpr std::array kShares{0, 0, 10, 22, 22, 18, 14, 9, 5};
constexpr int kMostGamesPerPuzzle = 8;
constexpr std::uint64_t kNodesPerSelfPlayMove = 1500;
constexpr std::uint64_t kProofNodes = 6000;
constexpr int kMostStones = 60;
/// A puzzle's win must be there to be lost: were the opponent to move, they would have this much.
constexpr double kLeastCounterplay = 0.4;

class Harvester {
 public:
  explicit Harvester(int count) {
    for (int i = 0, moves = 0, reach = 0; i < count; ++i) {
      while (100 * i >= reach * count) reach += kShares[++moves];
      ++wanted_[moves];
    }
  }

  /// Of the wins that end the game, the one whose length is most wanted.
  std::optional<coach::Puzzle> pick_from(const train::SelfPlayGame& game) {
    std::vector<coach::Puzzle> wins = wins_in(game);
    std::erase_if(wins, [&](const coach::Puzzle& win) {
      return win.moves() >= std::ssize(wanted_) || wanted_[win.moves()] == 0;
    });
    std::ranges::stable_sort(wins, std::greater{}, &coach::Puzzle::moves);
    for (const coach::Puzzle& win : wins) {
      if (!is_worth_setting(win)) continue;
      if (auto puzzle = play_through(win)) {
        --wanted_[puzzle->moves()];
        return puzzle;
      }
    }
    return std::nullopt;
  }

 private:
  static Position without_history(const Position& position, Side to_move) {
    return Position::set_up(position.rules(), position.stones(), to_move).value();
  }

  /// Only a win whose line is as long as any defence can make it, so that "win in N" is true.
  std::optional<coach::Puzzle> win_in(const Position& position) {
    const auto proof = solver_.solve(position, {.nodes = kProofNodes,
                                                .goal = engine::prove::Goal::kWin,
                                                .defence = engine::prove::Defence::kStubborn});
    if (proof.verdict != Verdict::kWin || proof.plies != std::ssize(proof.line))
      return std::nullopt;
    return coach::Puzzle{without_history(position, position.to_move()), proof.line};
  }

  std::vector<coach::Puzzle> wins_in(const train::SelfPlayGame& game) {
    constexpr int kTurnsLookedAt = 15;
    Position position(game.rules);
    for (const Move move : game.opening) position.play_legal(move);
    for (const train::Turn& turn : game.turns) position.play_legal(turn.played);
    if (position.stone_count() > kMostStones) return {};
    // Self-play stops short of the five, so the shortest wins lie beyond its end.
    for (const Move move : solver_.solve(position, {.nodes = kProofNodes}).line) {
      position.play_legal(move);
    }
    std::vector<coach::Puzzle> wins;
    const auto winner = position.outcome().winner;
    for (int back = 0; winner && back < kTurnsLookedAt && !position.moves().empty(); ++back) {
      position.undo();
      if (position.to_move() != winner) continue;
      if (auto win = win_in(position)) wins.push_back(std::move(*win));
    }
    return wins;
  }

  /// Leaves out a forced first move, a plain open three, and a win that almost any move keeps.
  bool is_worth_setting(const coach::Puzzle& win) {
    const Position& position = win.position;
    const coach::Plan plan = coach::plan_of(position, win.solution);
    if (plan.method == coach::Method::kQuiet) return false;
    if (!plan.first.blocks.empty() && plan.first.blocks[0].shape >= opponents::Shape::kFour)
      return false;
    if (const auto own = coach::threats_of(position, position.to_move()); !own.empty()) {
      const Point span = own[0].stones.back() - own[0].stones.front();
      if (std::max(std::abs(span.x), std::abs(span.y)) == 2) return false;
    }
    const Position turned = without_history(position, opponent(position.to_move()));
    return engine_.search(turned, {.nodes = kProofNodes}).lines.front().win_rate >=
           kLeastCounterplay;
  }

  /// Solves it as a player would, and keeps it if that takes just as many moves.
  static std::optional<coach::Puzzle> play_through(const coach::Puzzle& win) {
    coach::Puzzle played{win.position};
    Position position = win.position;
    for (Move move = win.solution[0]; played.solution.size() < win.solution.size();) {
      const coach::PuzzleReply reply = coach::answer_puzzle(position, move).value();
      played.solution.push_back(move);
      if (reply.state != coach::PuzzleState::kGoesOn) {
        const bool solved = reply.state == coach::PuzzleState::kSolved;
        return solved && played.moves() == win.moves() ? std::optional(played) : std::nullopt;
      }
      played.solution.push_back(reply.defence);
      if (played.moves() + reply.moves_left != win.moves()) break;
      position.play_legal(move);
      position.play_legal(reply.defence);
      move = reply.finding.line[1];
    }
    return std::nullopt;
  }

  std::array<int, kShares.size()> wanted_{};
  engine::prove::Prover solver_;
  engine::Engine engine_;
};

}  // namespace

std::vector<coach::Puzzle> harvest(const RuleSet& rules, int count, std::uint64_t seed,
                                   const std::function<void(int)>& progress) {
  Harvester harvester(count);
  Random random(seed);
  std::vector<coach::Puzzle> found;
  for (int game = 0; game < kMostGamesPerPuzzle * count + 50 && std::ssize(found) < count; ++game) {
    const auto games = train::self_play(
        {rules, engine::Config::strongest(), 1, kNodesPerSelfPlayMove, random.next()});
    const auto puzzle = harvester.pick_from(games.front());
    if (puzzle && std::ranges::count(found, puzzle->position, &coach::Puzzle::position) == 0) {
      found.push_back(*puzzle);
    }
    if (progress) progress(static_cast<int>(found.size()));
  }
  std::ranges::stable_sort(found, {}, &coach::Puzzle::moves);
  return found;
}

}  // namespace inarow::puzzles
