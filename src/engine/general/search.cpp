#include "engine/general/search.hpp"

#include <algorithm>

#include "engine/exact/solver.hpp"
#include "engine/general/deepening.hpp"

namespace inarow::engine::general {
namespace {

constexpr std::uint64_t kFirstLookNodes = 20'000;
/// Keeps a search with no limit from waiting for ever on the solver.
constexpr std::uint64_t kMostSolverNodes = 20'000'000;
constexpr std::size_t kSolverTableBytes = std::size_t{6} << 20;

/// A short look finds the quick wins and ranks the moves; the solver then settles what it can.
class SmallBoardSearch {
 public:
  SmallBoardSearch(const Position& position, const Limits& limits, const std::stop_token& stop)
      : position_(position), limits_(limits), stop_(stop) {}

  Analysis run(const Progress& progress) {
    Limits first_look = share(4);
    first_look.nodes = std::min(first_look.nodes.value_or(kFirstLookNodes), kFirstLookNodes);
    Analysis analysis = deepen(position_, first_look, stop_, {});
    nodes_ += analysis.nodes;
    if (progress) progress(analysis);
    if (limits_.hurry_when_forced && is_forced(position_)) return analysis;

    if (!settle(analysis)) {
      const auto report = [&](const Analysis& so_far) {
        if (progress && so_far.depth > analysis.depth) progress(with_totals(so_far));
      };
      const Analysis deeper = deepen(position_, share(1), stop_, report);
      if (deeper.depth >= analysis.depth) analysis = deeper;
      nodes_ += deeper.nodes;
    }
    analysis.nodes = 0;
    return with_totals(analysis);
  }

 private:
  /// One of `parts` equal parts of what is left of the limits.
  [[nodiscard]] Limits share(int parts) const {
    const auto used = std::chrono::ceil<Milliseconds>(Clock::now() - start_);
    Limits part = limits_;
    for (auto* time : {&part.time, &part.usual_time}) {
      if (*time) *time = std::max(**time - used, Milliseconds{0}) / parts;
    }
    if (part.nodes) part.nodes = (*part.nodes - nodes_) / parts;
    return part;
  }

  [[nodiscard]] Analysis with_totals(Analysis analysis) const {
    analysis.nodes += nodes_;
    analysis.seconds = seconds_since(start_);
    return analysis;
  }

  /// Returns whether the position's value is known; the first line then has it.
  bool settle(Analysis& analysis) {
    std::optional<Line> best;
    if (analysis.verdict == Verdict::kUnknown) {
      best = solved_line(std::nullopt);
      if (!best) return false;
      analysis.verdict = best->verdict;
    }
    std::vector<Line>& lines = analysis.lines;
    for (Line& line : lines) {
      if (line.verdict != Verdict::kUnknown) continue;
      line = best && best->moves[0] == line.moves[0] ? *best
                                                     : solved_line(line.moves[0]).value_or(line);
    }
    std::ranges::stable_sort(lines, std::greater{}, [&](const Line& line) {
      return std::pair(line.verdict == analysis.verdict, line.win_rate);
    });
    if (lines[0].verdict != analysis.verdict) {
      lines.insert(lines.begin(), *best);
      lines.pop_back();
    }
    return true;
  }

  /// The exact line from the position, or the one that starts with `first`.
  std::optional<Line> solved_line(std::optional<Move> first) {
    Position position = position_;
    if (first) position.play_legal(*first);
    const Limits half = share(2);
    exact::Limits limits{half.time, half.nodes.value_or(kMostSolverNodes), kSolverTableBytes};
    if (half.usual_time && (!half.time || half.usual_time < half.time))
      limits.time = half.usual_time;
    const exact::Solution solution = exact::solve(position, limits, stop_);
    nodes_ += solution.nodes;
    if (solution.verdict == Verdict::kUnknown) return std::nullopt;

    Line line{solution.line, 0.5, Verdict::kDraw};
    if (first) line.moves.insert(line.moves.begin(), *first);
    if (solution.verdict == Verdict::kDraw) return line;
    const bool wins = (solution.verdict == Verdict::kWin) != first.has_value();
    // The solver does not count moves, so the bound is a full board, with Black passing if it must.
    const int most = position_.empty_count() * (position_.rules().has_fouls(Side::kBlack) ? 2 : 1);
    return Line{line.moves, wins ? 1.0 : 0.0, wins ? Verdict::kWin : Verdict::kLoss,
                most - (most % 2 != wins)};
  }

  const Position& position_;
  const Limits& limits_;
  const std::stop_token& stop_;
  Clock::time_point start_ = Clock::now();
  std::uint64_t nodes_ = 0;
};

}  // namespace

Analysis search(const Position& position, const Limits& limits, const std::stop_token& stop,
                const Progress& progress) {
  if (exact::fits(position) && !limits.depth && limits.only_moves.empty()) {
    return SmallBoardSearch(position, limits, stop).run(progress);
  }
  return deepen(position, limits, stop, progress);
}

}  // namespace inarow::engine::general
