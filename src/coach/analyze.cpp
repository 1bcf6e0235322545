#include "coach/analyze.hpp"

#include <algorithm>

#include "coach/positions.hpp"
#include "engine/exact/solver.hpp"
#include "engine/opening.hpp"
#include "engine/prove/prover.hpp"
#include "engine/verdict.hpp"
#include "rules/alike.hpp"

namespace inarow::coach {
namespace {

using engine::Analysis;
using engine::Limits;
using engine::Line;
using engine::Verdict;
using engine::prove::Goal;
using engine::prove::Proof;
using engine::prove::Reach;

Line line_of(const Proof& proof) {
  return {proof.line, engine::win_rate_of(proof.verdict), proof.verdict, proof.plies};
}

Line line_after(Move move, const Proof& reply) {
  Line line{{move},
            1 - engine::win_rate_of(reply.verdict),
            engine::reversed(reply.verdict),
            reply.plies + 1};
  line.moves.insert(line.moves.end(), reply.line.begin(), reply.line.end());
  return line;
}

/// The engine searches, and after each depth the solver looks for a win by threats, both for the
/// mover and against each move shown. A move that it settles is taken from the engine.
/// If the limits have `only_moves`, each stands for all that are like it.
class ProvingAnalysis {
 public:
  ProvingAnalysis(engine::Engine& engine, const Position& position, const Limits& limits,
                  const std::stop_token& stop, const engine::Progress& progress)
      : engine_(engine), position_(position), limits_(limits), stop_(stop), progress_(progress) {}

  Analysis run() {
    if (engine::exact::fits(position_) && !is_narrowed()) {
      solve_small_board();
    } else {
      // Once the limits are spent a search is only a glance, which still names another move.
      for (bool is_last = false; search() && needs_search() && !is_last;) is_last = is_spent();
    }
    complete_lines();
    return so_far();
  }

 private:
  /// For a search with no limit, which must not wait for ever on the solver.
  static constexpr std::uint64_t kMostFirstLookNodes = 500'000;
  static constexpr std::uint64_t kMostProvingNodes = 20'000'000;
  static constexpr std::uint64_t kLeastCheckNodes = 200;
  static constexpr std::uint64_t kLineNodes = 100'000;

  /// A share of what is left of the limits.
  [[nodiscard]] Limits left(double share) const {
    Limits part = limits_;
    const auto used = std::chrono::ceil<Milliseconds>(Clock::now() - start_);
    if (part.time) {
      part.time =
          std::chrono::ceil<Milliseconds>(std::max(*part.time - used, Milliseconds(0)) * share);
    }
    if (part.nodes) {
      const std::uint64_t rest = *part.nodes - std::min(*part.nodes, searched_ + proved_);
      part.nodes = static_cast<std::uint64_t>(static_cast<double>(rest) * share);
    }
    part.plays_out = false;
    return part;
  }
  [[nodiscard]] bool is_spent() const {
    const Limits rest = left(1);
    return stop_.stop_requested() || rest.nodes == 0 || rest.time == Milliseconds(0);
  }
  [[nodiscard]] bool is_narrowed() const { return !limits_.only_moves.empty(); }
  [[nodiscard]] bool is_settled(Move move) const {
    return std::ranges::any_of(settled_, [&](const Line& line) {
      return is_narrowed() ? are_alike(position_, line.moves[0], move) : line.moves[0] == move;
    });
  }
  [[nodiscard]] int wins() const {
    return static_cast<int>(std::ranges::count(settled_, Verdict::kWin, &Line::verdict));
  }
  [[nodiscard]] std::vector<Move> open_moves() const {
    std::vector<Move> moves = is_narrowed() ? limits_.only_moves : position_.legal_points();
    std::erase_if(moves, [&](Move move) { return is_settled(move); });
    return moves;
  }
  [[nodiscard]] bool needs_search() const {
    return wins() < limits_.lines && !open_moves().empty();
  }

  Proof prove(const Position& position, Goal goal, Reach reach, std::uint64_t nodes, double share) {
    const Limits most = left(share);
    Proof proof = prover_.solve(position,
                                {.time = most.time,
                                 .nodes = std::min(nodes, most.nodes.value_or(nodes)),
                                 .goal = goal,
                                 .reach = reach},
                                stop_);
    proved_ += proof.nodes;
    return proof;
  }

  /// Whether the solver has settled a move, so that the search is worth repeating without it.
  bool search() {
    // The solver takes its third of the nodes as the search goes, and the rest at the end.
    Limits limits = left(0.6);
    limits.time = left(0.88).time;
    limits.lines = std::max(limits_.lines - wins(), 1);
    if (!settled_.empty()) limits.only_moves = open_moves();
    std::stop_source ended;
    const std::stop_callback pass_on(stop_, [&] { ended.request_stop(); });
    const std::uint64_t before = searched_;
    const auto take = [&](const Analysis& found) {
      searched_ = before + found.nodes;
      estimates_ = found;
    };
    take(engine_.search(position_, limits, ended.get_token(), [&](const Analysis& found) {
      take(found);
      if (check(searched_ / 2 - std::min(searched_ / 2, proved_))) ended.request_stop();
      report();
    }));
    return ended.stop_requested() || check(std::max(searched_, kLineNodes));
  }

  /// Whether it has settled a move. The best move is the one that gets played, so it gets half.
  bool check(std::uint64_t nodes) {
    const std::size_t known = settled_.size();
    const std::size_t count = estimates_.lines.size();
    const std::uint64_t each = std::max(nodes / (2 * count), kLeastCheckNodes);
    for (std::size_t rank = 0; rank < count; ++rank) {
      const Line& line = estimates_.lines[rank];
      const Move move = line.moves[0];
      if (line.verdict != Verdict::kUnknown || move == kPass || is_settled(move) || is_spent())
        continue;
      const Proof reply = prove(after_move(position_, move), Goal::kWin, Reach::kThreats,
                                rank == 0 ? count * each : each,
                                rank == 0 ? 0.6 : 1.0 / static_cast<double>(count));
      if (reply.verdict != Verdict::kUnknown) settled_.push_back(line_after(move, reply));
    }
    if (wins() == 0 && estimates_.verdict == Verdict::kUnknown && !is_spent()) {
      const Proof own = prove(position_, Goal::kWin, Reach::kThreats, each, 0.5);
      if (own.verdict == Verdict::kWin) settled_.push_back(line_of(own));
    }
    return settled_.size() > known;
  }

  /// The exact solver names draws too, which no estimate would show.
  void solve_small_board() {
    Limits first = left(0.2);
    if (!first.time && !first.nodes) first.nodes = kMostFirstLookNodes;
    estimates_ = engine_.search(position_, first, stop_, progress_);
    searched_ = estimates_.nodes;
    if (estimates_.verdict != Verdict::kUnknown) return;
    const Proof whole = prove(position_, Goal::kAny, Reach::kAny, kMostProvingNodes, 0.5);
    verdict_ = whole.verdict;
    if (verdict_ == Verdict::kUnknown) {
      if (!is_spent()) search();
      return;
    }
    settled_.push_back(line_of(whole));
    for (const Line& line : estimates_.lines) {
      if (is_settled(line.moves[0]) || limits_.lines == 1) continue;
      const Position next = after_move(position_, line.moves[0]);
      const Proof reply = prove(next, Goal::kAny, Reach::kAny, kMostProvingNodes, 0.5);
      if (reply.verdict != Verdict::kUnknown) settled_.push_back(line_after(line.moves[0], reply));
    }
  }

  /// The engine cuts a proven line short where its table knew the rest.
  void complete_lines() {
    for (const Line& line : so_far().lines) {
      const Move move = line.moves[0];
      if (line.verdict == Verdict::kUnknown || is_settled(move) || stop_.stop_requested()) continue;
      const Goal goal = line.verdict == Verdict::kWin ? Goal::kLoss : Goal::kWin;
      const Proof reply =
          prover_.solve(after_move(position_, move), {.nodes = kLineNodes, .goal = goal}, stop_);
      proved_ += reply.nodes;
      if (reply.verdict != Verdict::kUnknown) settled_.push_back(line_after(move, reply));
    }
  }

  [[nodiscard]] Analysis so_far() const {
    Analysis all{settled_, verdict_, estimates_.depth, searched_ + proved_, seconds_since(start_)};
    std::ranges::copy_if(estimates_.lines, std::back_inserter(all.lines),
                         [&](const Line& line) { return !is_settled(line.moves[0]); });
    // The engine's loss holds for every move that it searched, and the others are settled.
    const bool is_lost =
        !is_narrowed() && (estimates_.verdict == Verdict::kLoss || open_moves().empty());
    if (verdict_ != Verdict::kUnknown) {
      for (Line& line : all.lines)
        line.win_rate = std::min(line.win_rate, engine::win_rate_of(verdict_));
    }
    std::ranges::stable_sort(all.lines, std::greater{}, [](const Line& line) {
      return std::pair(line.win_rate, line.verdict == Verdict::kWin ? -line.plies : line.plies);
    });
    all.lines.resize(std::min<std::size_t>(all.lines.size(), std::max(limits_.lines, 1)));
    const Verdict best = all.lines.front().verdict;
    if (best == Verdict::kWin || (best == Verdict::kLoss && is_lost)) all.verdict = best;
    return all;
  }

  void report() const {
    if (progress_) progress_(so_far());
  }

  engine::Engine& engine_;
  const Position& position_;
  const Limits& limits_;
  const std::stop_token& stop_;
  const engine::Progress& progress_;
  engine::prove::Prover prover_{engine_};
  Clock::time_point start_ = Clock::now();
  /// The nodes of the engine, and of the solver.
  std::uint64_t searched_ = 0;
  std::uint64_t proved_ = 0;
  Analysis estimates_;
  /// Moves with a whole proof of their own.
  std::vector<Line> settled_;
  /// The exact solver's.
  Verdict verdict_ = Verdict::kUnknown;
};

}  // namespace

bool awaits_fifth_move(const Position& position) {
  return position.stone_count() == 4 && position.to_move() == Side::kBlack &&
         position.rules().k() >= 5 &&
         std::ranges::count(position.stones(), Side::kBlack, &Stone::side) == 2 &&
         !position.outcome().is_over();
}

bool lists_fifth_moves(const Position& position) {
  return position.rules().rule() == Rule::kRenju && awaits_fifth_move(position);
}

Analysis analyze_distinct(engine::Engine& engine, const Position& position, const Limits& limits,
                          const std::stop_token& stop, const engine::Progress& progress) {
  constexpr int kLeastPointsSearched = 64;
  Limits distinct = limits;
  distinct.only_moves =
      engine::closest_points(position, engine::distinct_points(position, position.legal_points()),
                             kLeastPointsSearched + limits.lines);
  if (position.rules().k() != 5 || limits.depth)
    return engine.search(position, distinct, stop, progress);
  return ProvingAnalysis(engine, position, distinct, stop, progress).run();
}

Analysis analyze(engine::Engine& engine, const Position& position, const Limits& limits,
                 const std::stop_token& stop, const engine::Progress& progress) {
  if (position.outcome().is_over()) return {.verdict = engine::final_verdict(position)};
  if (lists_fifth_moves(position) && limits.only_moves.empty()) {
    Limits wide = limits;
    wide.lines = std::max(limits.lines, kFifthMovesListed);
    return analyze_distinct(engine, position, wide, stop, progress);
  }
  // With other line lengths the engine asks the exact solver by itself.
  if (position.rules().k() != 5 || limits.depth || !limits.only_moves.empty() ||
      position.legal_points().empty()) {
    return engine.search(position, limits, stop, progress);
  }
  return ProvingAnalysis(engine, position, limits, stop, progress).run();
}

}  // namespace inarow::coach
