#include "engine/prove/verifier.hpp"

#include "engine/prove/proof_line.hpp"

namespace inarow::engine::prove {
namespace {

/// Enough for the longest composed wins by fours, many times over.
constexpr std::uint64_t kMostVcfNodes = 400'000;
constexpr std::uint64_t kLeastTurnNodes = 300;
constexpr std::uint64_t kMostTurnNodes = 20'000;
/// The engine is the likelier to prove a game that it already finds this lopsided.
constexpr double kNearlyDecided = 0.8;

}  // namespace

/// Shares one request's limits among the searches.
class Verifier::Attempts {
 public:
  Attempts(Verifier& verifier, const Position& position, const Request& request,
           const std::stop_token& stop)
      : verifier_(verifier),
        position_(position),
        request_(request),
        stop_(stop),
        limits_{.time = request.time, .nodes = request.nodes},
        budget_(limits_, stop),
        first_node_(verifier.nodes()) {
    const Side mover = position.to_move();
    if (request.goal != Goal::kLoss) attackers_.push_back(mover);
    if (request.goal != Goal::kWin) attackers_.push_back(opponent(mover));
    verifier.counter_.start(budget_);
  }

  Found run() {
    if (request_.goal != Goal::kLoss) try_fours();
    if (request_.reach == Reach::kFours || is_done()) return found_;
    if (request_.reach == Reach::kThreats) {
      while (!attackers_.empty() && !is_done()) try_threats(kMostTurnNodes);
      found_.is_exhausted = attackers_.empty();
      return found_;
    }
    found_.is_exhausted = false;
    // The engine cannot be told midway how many nodes the threats have taken.
    search_with_engine(2);
    if (request_.nodes && !is_done()) search_with_engine(attackers_.empty() ? 1 : 2);
    while (!attackers_.empty() && !is_done()) try_threats(kMostTurnNodes);
    return found_;
  }

 private:
  [[nodiscard]] std::uint64_t nodes_left() const {
    const std::uint64_t most = request_.nodes.value_or(UINT64_MAX);
    return most - std::min(most, verifier_.nodes() - first_node_);
  }
  [[nodiscard]] bool is_done() const {
    return found_.win || verifier_.counter_.stopped() || nodes_left() == 0 || budget_.is_overdue();
  }

  void try_fours() {
    const std::uint64_t nodes =
        request_.reach == Reach::kFours ? nodes_left() : std::min(nodes_left() / 4, kMostVcfNodes);
    const Win win = verifier_.vcf_.find(nodes);
    if (win) found_ = {Verdict::kWin, win, Reach::kFours};
    found_.is_exhausted = !win && !verifier_.vcf_.gave_up();
  }

  /// The sides take turns, until one wins or both are out of threats.
  void try_threats(std::uint64_t nodes) {
    const Side attacker = attackers_.front();
    const auto [win, is_open] = verifier_.vct_.run(attacker, std::min(nodes, nodes_left()));
    const bool moves = attacker == position_.to_move();
    if (win) found_ = {moves ? Verdict::kWin : Verdict::kLoss, win, Reach::kThreats};
    attackers_.erase(attackers_.begin());
    if (is_open) attackers_.push_back(attacker);
  }

  /// After each depth the threats have a turn on this thread, while the engine's others go on.
  void search_with_engine(int parts) {
    Limits limits{.threads = request_.threads, .plays_out = false};
    if (request_.nodes) limits.nodes = nodes_left() / parts;
    if (request_.time) {
      const std::chrono::duration<double> used(budget_.seconds());
      limits.time =
          std::max(*request_.time - std::chrono::floor<Milliseconds>(used), Milliseconds(1));
    }
    std::stop_source ended;
    const std::stop_callback pass_on(stop_, [&] { ended.request_stop(); });
    const std::uint64_t start = verifier_.counter_.counted();
    const auto take_turn = [&](const Analysis& so_far) {
      if (so_far.verdict != Verdict::kUnknown || so_far.depth < 2) return;
      const double rate = so_far.lines.front().win_rate;
      const std::uint64_t share = std::max(rate, 1 - rate) > kNearlyDecided ? 2 : 4;
      const std::uint64_t due = std::min(share * so_far.nodes, limits.nodes.value_or(UINT64_MAX));
      for (std::uint64_t spent = 0; !attackers_.empty() && !is_done() &&
                                    (spent = verifier_.counter_.counted() - start) < due;) {
        try_threats(std::clamp((due - spent) / 2, kLeastTurnNodes, kMostTurnNodes));
      }
      if (found_.win) ended.request_stop();
    };
    const Analysis analysis =
        verifier_.engine_.search(position_, limits, ended.get_token(), take_turn);
    verifier_.engine_nodes_ += analysis.nodes;
    if (found_.win || analysis.verdict == Verdict::kUnknown) return;
    const Line& line = analysis.lines.front();
    const int length = (line.plies + 1) / 2 - (faces_four(verifier_.board_) ? 1 : 0);
    found_ = {analysis.verdict, Win::of(five::square_of(line.moves[0]), line.plies, length)};
  }

  Verifier& verifier_;
  const Position& position_;
  const Request& request_;
  const std::stop_token& stop_;
  Limits limits_;
  search::Budget budget_;
  std::uint64_t first_node_;
  /// Those who may yet win by threats.
  std::vector<Side> attackers_;
  Found found_;
};

Verifier::Verifier(const Position& position, Engine& engine)
    : engine_(engine),
      config_(Config::strongest().under(position.rules().rule())),
      board_(position, config_.tables->code_values(position.rules().rule()).get()) {}

Verifier::Found Verifier::find(const Position& position, const Request& request,
                               const std::stop_token& stop) {
  return Attempts(*this, position, request, stop).run();
}

Proof Verifier::verify(const Position& position, const Request& request,
                       const std::stop_token& stop) {
  const std::uint64_t first_node = nodes();
  board_.load(position);
  const Found found = find(position, request, stop);
  Proof proof{.is_exhausted = found.is_exhausted};
  if (found.win) proof = ProofLine(*this, position, request, stop).complete(found);
  proof.nodes = nodes() - first_node;
  return proof;
}

}  // namespace inarow::engine::prove
