#include "engine/search/parallel_search.hpp"

#include <cmath>
#include <thread>

#include "engine/time_manager.hpp"

namespace inarow::engine::search {
namespace {

constexpr int kMaxIterations = 100;

Line line_of(const RootMove& move) {
  Line line{{five::point_of(move.pick.move)}};
  for (const five::Square square : move.line) line.moves.push_back(five::point_of(square));
  if (is_proof(move.score)) {
    line.verdict = is_win(move.score) ? Verdict::kWin : Verdict::kLoss;
    line.win_rate = is_win(move.score) ? 1 : 0;
    line.plies = plies_to_end(move.score);
  } else {
    line.win_rate = 1 / (1 + std::exp(-static_cast<double>(move.score) / eval::kValueScale));
  }
  return line;
}

Analysis analysis_of(const Root& root, const Budget& budget) {
  Analysis analysis{{}, Verdict::kUnknown, root.depth(), budget.nodes(), budget.seconds()};
  for (int i = 0; i < root.line_count(); ++i) analysis.lines.push_back(line_of(root.moves()[i]));
  // An unfinished depth may leave a later line with a fresher, higher score than an earlier one.
  std::ranges::stable_sort(analysis.lines, std::greater{}, &Line::win_rate);
  analysis.verdict = analysis.lines.front().verdict;
  return analysis;
}

/// Helpers skip depths, each in its own rhythm, so that they run ahead of the leader.
void help(Root& root, int number, int most_depth, Budget& budget) {
  for (int depth = 1; depth <= most_depth && !root.is_solved(); ++depth) {
    if (depth > 2 && (depth + number) % (2 + number % 3) == 0) continue;
    if (!root.deepen(depth)) return;
  }
  if (root.is_solved()) budget.finish();
}

const Root& most_informed(const std::vector<Root>& roots) {
  const auto knowledge = [](const Root& root) { return std::pair(root.is_solved(), root.depth()); };
  return *std::ranges::max_element(roots, {}, knowledge);
}

}  // namespace

Analysis ParallelSearch::search(const Position& position, const Limits& limits, Budget& budget,
                                const Progress& progress) {
  const int threads = std::clamp(limits.threads, 1, kMaxThreads);
  std::vector<Root> roots;
  roots.reserve(threads);
  for (int i = 0; i < threads && (i == 0 || budget.spend(0) > 0); ++i) {
    if (i == static_cast<int>(searchers_.size())) {
      searchers_.push_back(std::make_unique<Searcher>(position, config_, table_));
    }
    searchers_[i]->start(position, budget);
    roots.emplace_back(*searchers_[i], limits, config_.tuning.window);
  }
  {
    std::vector<std::jthread> helpers;
    for (int i = 1; i < static_cast<int>(roots.size()); ++i) {
      helpers.emplace_back(
          [&, i] { help(roots[i], i, limits.depth.value_or(kMaxIterations), budget); });
    }
    lead(roots.front(), limits, budget, progress);
    budget.finish();
  }
  Analysis analysis = analysis_of(most_informed(roots), budget);
  for (Line& line : analysis.lines) line.plies = std::min(line.plies, position.empty_count());
  if (analysis.verdict != Verdict::kUnknown && limits.plays_out && !limits.hurry_when_forced) {
    play_out(position, analysis.lines.front(), budget);
  }
  analysis.seconds = budget.seconds();
  return analysis;
}

void ParallelSearch::lead(Root& root, const Limits& limits, Budget& budget,
                          const Progress& progress) {
  TimeManager time_manager;
  const int most_depth = std::clamp(limits.depth.value_or(kMaxIterations), 1, kMaxIterations);
  for (int depth = 1; depth <= most_depth && root.deepen(depth); ++depth) {
    searchers_.front()->counter().settle();
    if (progress) progress(analysis_of(root, budget));
    if (root.is_solved() || (limits.hurry_when_forced && root.is_forced())) break;
    const RootMove& best = root.moves().front();
    if (limits.usual_time &&
        time_manager.is_time_to_move(five::point_of(best.pick.move),
                                     static_cast<double>(best.score) / eval::kValueScale,
                                     *limits.usual_time, budget.seconds())) {
      break;
    }
  }
}

/// Continues a proven line to the five. The search cut it short wherever the hash table or the
/// patterns knew the result, so each further move is found again at once.
void ParallelSearch::play_out(Position position, Line& line, const Budget& whole) {
  std::uint64_t nodes_left = 100'000;
  const std::size_t start = position.moves().size();
  position.play_legal(line.moves.front());
  Searcher& searcher = *searchers_.front();
  while (!position.outcome().is_over() && nodes_left > 0 && !whole.is_overdue()) {
    const Limits limits{.nodes = std::min<std::uint64_t>(nodes_left, 20'000)};
    Budget budget(limits, {});
    searcher.start(position, budget);
    Root root(searcher, limits, config_.tuning.window);
    if (root.moves().empty()) return;
    for (int depth = 1; depth < kMaxIterations && !root.is_solved() && root.deepen(depth);) ++depth;
    if (!root.is_solved()) return;
    nodes_left -= std::min(nodes_left, budget.nodes());
    position.play_legal(five::point_of(root.moves().front().pick.move));
  }
  if (!position.outcome().is_over()) return;
  line.moves.assign(position.moves().begin() + static_cast<std::ptrdiff_t>(start),
                    position.moves().end());
  line.plies = std::max<int>(line.plies, line.moves.size());
}

}  // namespace inarow::engine::search
