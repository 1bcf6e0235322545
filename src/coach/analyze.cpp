#include "coach/analyze.hpp"

#include <algorithm>

#include "engine/exact/solver.hpp"
#include "engine/prove/prover.hpp"
#include "engine/verdict.hpp"

namespace inarow::coach {
namespace {

using engine::Analysis;
using engine::Limits;
using engine::Verdict;

/// The engine has a first look, the solver a turn if a proof seems near, and the engine the rest.
class ProvingAnalysis {
 public:
  ProvingAnalysis(engine::Engine& engine, const Position& position, const Limits& limits,
                  const std::stop_token& stop, const engine::Progress& progress)
      : engine_(engine), position_(position), limits_(limits), stop_(stop), progress_(progress) {}

  Analysis run() {
    search(share(5, kMostFirstLookNodes));
    if (best_.verdict == Verdict::kUnknown) prove();
    if (stop_.stop_requested()) return completed(best_);
    if (proven_ && proven_->verdict == Verdict::kDraw) {
      name_draws();
    } else if (limits_.lines > 1 || completed(best_).verdict == Verdict::kUnknown) {
      search(share(1, std::nullopt));
    }
    return completed(best_);
  }

 private:
  /// For a search with no limit, which must not wait for ever on the solver.
  static constexpr std::uint64_t kMostFirstLookNodes = 500'000;
  static constexpr std::uint64_t kMostProvingNodes = 20'000'000;
  static constexpr double kLopsided = 0.25;

  /// One of `parts` equal parts of what is left of the limits.
  [[nodiscard]] Limits share(int parts, std::optional<std::uint64_t> if_unlimited) const {
    Limits part = limits_;
    const auto used = std::chrono::ceil<Milliseconds>(Clock::now() - start_);
    if (part.time) part.time = std::max(*part.time - used, Milliseconds(0)) / parts;
    if (part.nodes) part.nodes = (*part.nodes - std::min(*part.nodes, nodes_)) / parts;
    if (!part.time && !part.nodes) part.nodes = if_unlimited;
    return part;
  }

  void search(const Limits& limits) {
    const auto is_news = [&](const Analysis& found) {
      return found.depth >= best_.depth || found.verdict != Verdict::kUnknown;
    };
    const Analysis found = engine_.search(position_, limits, stop_, [&](const Analysis& so_far) {
      if (progress_ && is_news(so_far)) progress_(completed(so_far));
    });
    if (is_news(found)) best_ = found;
    nodes_ += found.nodes;
    best_.nodes = 0;
  }

  std::optional<engine::Line> proven_line(const Position& position, engine::prove::Goal goal) {
    const Limits half = share(2, kMostProvingNodes);
    const auto proof = prover_.solve(position, {half.time, half.nodes, goal}, stop_);
    nodes_ += proof.nodes;
    if (proof.verdict == Verdict::kUnknown) return std::nullopt;
    return engine::Line{proof.line, engine::win_rate_of(proof.verdict), proof.verdict, proof.plies};
  }

  void prove() {
    using engine::prove::Goal;
    const double lead = best_.lines.front().win_rate - 0.5;
    if (std::abs(lead) < kLopsided && !engine::exact::fits(position_)) return;
    proven_ = proven_line(position_, lead > 0 ? Goal::kWin : Goal::kLoss);
    if (proven_ && progress_) progress_(completed(best_));
  }

  /// In a drawn position every move draws or loses, which no estimate would show.
  void name_draws() {
    for (engine::Line& line : best_.lines) {
      Position next = position_;
      next.play_legal(line.moves.front());
      if (auto reply = proven_line(next, {})) {
        reply->moves.insert(reply->moves.begin(), line.moves.front());
        line = {reply->moves, 1 - reply->win_rate, engine::reversed(reply->verdict),
                reply->plies + 1};
      }
    }
    std::ranges::stable_sort(best_.lines, std::greater{}, &engine::Line::win_rate);
  }

  /// With the proof, if there is one, and the cost of all the stages.
  [[nodiscard]] Analysis completed(Analysis analysis) const {
    analysis.nodes += nodes_;
    analysis.seconds = seconds_since(start_);
    if (!proven_ || analysis.verdict != Verdict::kUnknown) return analysis;
    const std::size_t count = analysis.lines.size();
    std::erase_if(analysis.lines,
                  [&](const engine::Line& line) { return line.moves[0] == proven_->moves[0]; });
    for (engine::Line& line : analysis.lines) {
      line.win_rate = std::min(line.win_rate, proven_->win_rate);
    }
    analysis.lines.insert(analysis.lines.begin(), *proven_);
    analysis.lines.resize(count);
    analysis.verdict = proven_->verdict;
    return analysis;
  }

  engine::Engine& engine_;
  const Position& position_;
  const Limits& limits_;
  const std::stop_token& stop_;
  const engine::Progress& progress_;
  engine::prove::Prover prover_;
  Clock::time_point start_ = Clock::now();
  std::uint64_t nodes_ = 0;
  Analysis best_;
  std::optional<engine::Line> proven_;
};

}  // namespace

Analysis analyze(engine::Engine& engine, const Position& position, const Limits& limits,
                 const std::stop_token& stop, const engine::Progress& progress) {
  if (position.outcome().is_over()) return {.verdict = engine::final_verdict(position)};
  // With other line lengths the engine asks the exact solver by itself.
  if (position.rules().k() != 5 || limits.depth || !limits.only_moves.empty()) {
    return engine.search(position, limits, stop, progress);
  }
  return ProvingAnalysis(engine, position, limits, stop, progress).run();
}

}  // namespace inarow::coach
