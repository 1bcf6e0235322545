#pragma once

#include "engine/prove/verifier.hpp"

namespace inarow::engine::prove {

/// Plays a proven game out to the five, looking for a shorter way at each step.
class ProofLine {
 public:
  /// `position` is the one on the verifier's board.
  ProofLine(Verifier& verifier, Position position, const Request& request,
            const std::stop_token& stop)
      : verifier_(verifier),
        board_(verifier.board_),
        position_(std::move(position)),
        request_(request),
        stop_(stop) {}

  /// Unknown only if the searches forgot part of the proof and could not find it again.
  [[nodiscard]] Proof complete(const Verifier::Found& found);

 private:
  using Found = Verifier::Found;

  [[nodiscard]] Found known_win();
  [[nodiscard]] Found shortened(Found found, std::uint64_t nodes);
  [[nodiscard]] Win best_defence();
  [[nodiscard]] Win after(five::Square defence, std::uint64_t shortening_nodes);
  void add_token_defence(five::SquareList& defences) const;
  void play(five::Square move);

  Verifier& verifier_;
  five::Board& board_;
  Position position_;
  const Request& request_;
  const std::stop_token& stop_;
  /// How far the proof in hand reaches. A win by fours is not given up for a longer one.
  Reach reach_ = Reach::kAny;
};

}  // namespace inarow::engine::prove
