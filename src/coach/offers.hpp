#pragma once

#include <optional>
#include <vector>

#include "coach/examiner.hpp"

// A fifth move that Black offered and White kept. Private to this folder.
namespace inarow::coach {

/// The legal ones of `offered`, with `kept`. Empty unless that left White a choice.
[[nodiscard]] std::vector<Point> usable_offers(const Position& position, std::vector<Point> offered,
                                               Move kept);
[[nodiscard]] int weights_for_offers(std::size_t offers);

struct OffersWeighed {
  /// What Black could make sure of: the worst of the best offers. Never a proof.
  Assessment before;
  /// After the move that was kept.
  Assessment after;
  /// The greater fault, if either side made one.
  std::optional<Finding> fault;
};

/// `after` is what is known already.
[[nodiscard]] OffersWeighed weigh_offers(Examiner& examiner, const Position& position,
                                         const std::vector<Point>& offers, Move kept,
                                         const Assessment& after);

/// try_again for a mistake that has offers, and a legal move other than its own.
[[nodiscard]] Retry retry_fifth_move(Examiner& examiner, const Finding& mistake, Move move);

}  // namespace inarow::coach
