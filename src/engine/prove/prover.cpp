#include "engine/prove/prover.hpp"

#include <bit>

#include "engine/exact/solver.hpp"
#include "engine/general/deepening.hpp"
#include "engine/prove/verifier.hpp"
#include "engine/verdict.hpp"

namespace inarow::engine::prove {
namespace {

/// On a small board, enough to find a short win, which the exact solver would not prefer.
constexpr std::uint64_t kShortWinNodes = 40'000;

std::size_t proof_memory_bytes(const Request& request) {
  constexpr std::uint64_t kNodesPerMillisecond = 1000;
  constexpr std::uint64_t kLeast = 4 << 20;
  constexpr std::uint64_t kMost = 64 << 20;
  std::uint64_t nodes = std::min(request.nodes.value_or(kMost), kMost);
  if (request.time) nodes = std::min(nodes, kNodesPerMillisecond * request.time->count());
  return std::bit_ceil(std::clamp(8 * nodes, kLeast, kMost));
}

/// The general search cuts a line short where its table knew the result, so it is asked again.
Proof search_generally(Position position, const Request& request, const std::stop_token& stop) {
  Analysis found =
      general::deepen(position, {.time = request.time, .nodes = request.nodes}, stop, {});
  Proof proof{found.verdict, {}, found.lines.front().plies, found.nodes};
  for (Verdict expected = proof.verdict;
       expected != Verdict::kUnknown && found.verdict == expected;) {
    proof.line.push_back(found.best());
    position.play_legal(found.best());
    if (position.outcome().is_over()) break;
    expected = reversed(expected);
    found = general::deepen(position, {.nodes = kShortWinNodes + 2 * found.nodes}, stop, {});
    proof.nodes += found.nodes;
  }
  return proof;
}

Proof solve_exactly(const Position& position, const Request& request, const std::stop_token& stop) {
  const auto solution = exact::solve(position, {request.time, request.nodes}, stop);
  // It does not count moves, so the bound is a full board, with Black passing if it must.
  const int most = position.empty_count() * (position.rules().has_fouls(Side::kBlack) ? 2 : 1);
  return {solution.verdict, solution.line, most, solution.nodes};
}

}  // namespace

Prover::Prover() : own_engine_(std::make_unique<Engine>()), engine_(*own_engine_) {}
Prover::Prover(Engine& engine) : engine_(engine) {}
Prover::~Prover() = default;

Proof Prover::solve(const Position& position, const Request& request, const std::stop_token& stop) {
  if (position.outcome().is_over()) return {final_verdict(position)};
  const auto start = Clock::now();
  const bool small = exact::fits(position) && request.reach == Reach::kAny;
  Request first = request;
  if (small) {
    first.nodes = std::min(request.nodes.value_or(2 * kShortWinNodes) / 2, kShortWinNodes);
    if (first.time) *first.time /= 2;
  }
  Proof proof = position.rules().k() == 5 ? verify(position, first, stop)
                                          : search_generally(position, first, stop);
  if (small && proof.verdict == Verdict::kUnknown) {
    Request rest = request;
    const std::uint64_t spent = proof.nodes;
    if (rest.nodes) *rest.nodes -= std::min(*rest.nodes, spent);
    if (rest.time) *rest.time -= std::chrono::floor<Milliseconds>(Clock::now() - start);
    proof = solve_exactly(position, rest, stop);
    proof.nodes += spent;
  }
  proof.plies = std::max<int>(proof.plies, proof.line.size());
  proof.seconds = seconds_since(start);
  return proof;
}

Proof Prover::verify(const Position& position, const Request& request,
                     const std::stop_token& stop) {
  if (!verifier_ || verifier_->rules() != position.rules()) {
    verifier_ = std::make_unique<Verifier>(position, engine_);
  }
  verifier_->reserve(proof_memory_bytes(request));
  return verifier_->verify(position, request, stop);
}

}  // namespace inarow::engine::prove
