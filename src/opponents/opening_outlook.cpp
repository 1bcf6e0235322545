#include "opponents/opening_outlook.hpp"

#include <algorithm>
#include <cassert>
#include <map>

#include "engine/opening.hpp"

namespace inarow::opponents {
namespace {

constexpr int kMostLikelyPoints = 48;
/// Nobody evens a position exactly, so it is a little better to choose than to place.
constexpr double kPlacersBest = 0.49;
constexpr int kMostStonesTried = 6;
constexpr int kNodesPerStoneTried = 3000;

/// Minimax over the prompts. It tries the stones of one step, and estimates those of later ones.
class Foresight {
 public:
  explicit Foresight(Appraiser& appraiser) : appraiser_(appraiser) {}

  double worth_to(Role role, const OpeningState& opening, double share, bool tries_stones) {
    const Prompt prompt = opening.prompt();
    const double worth = worth_to_asked(opening, prompt, share, tries_stones);
    return prompt.by == role ? worth : 1 - worth;
  }

 private:
  double worth_to_asked(const OpeningState& opening, const Prompt& prompt, double share,
                        bool tries_stones) {
    const Position& position = opening.position();
    switch (prompt.ask) {
      case Ask::kPlace: return worth_of_placing(opening, share, tries_stones);
      case Ask::kChoose: return worth_of_choosing(opening, share, tries_stones);
      case Ask::kNumber: return worth_of_naming(opening, share, tries_stones);
      case Ask::kOffer: {
        // The worst offer is the one that is kept.
        const int count = prompt.count - prompt.done;
        return appraiser_.rank(position, points_in(opening), count, share).back().win_rate;
      }
      default: return appraiser_.win_rate(position, share);
    }
  }

  double worth_of_choosing(const OpeningState& opening, double share, bool tries_stones) {
    using enum OpeningAction::Kind;
    const Role chooser = opening.prompt().by;
    const bool may_offer = !opening.refusal({kMakeOffers});
    const auto worth_after = [&](OpeningAction::Kind choice) {
      return worth_to(chooser, after_action(opening, {choice}), may_offer ? share / 2 : share,
                      tries_stones);
    };
    // Adding stones only hands the choice back, so it is no threat.
    const double offering = may_offer ? worth_after(kMakeOffers) : 0;
    const double as_black = worth_after(kTakeBlack);
    return std::max({as_black, 1 - as_black, offering});
  }

  double worth_of_naming(const OpeningState& opening, double share, bool tries_stones) {
    const Prompt prompt = opening.prompt();
    double best = 0;
    // Downwards, so that the longest ranking serves them all.
    for (int number = prompt.most; number >= 1; --number) {
      const OpeningState next =
          after_action(opening, {OpeningAction::Kind::kNumber, kPass, number});
      best = std::max(best, worth_to(prompt.by, next, share, tries_stones));
    }
    return best;
  }

  double worth_of_placing(const OpeningState& opening, double share, bool tries_stones) {
    const Position& position = opening.position();
    const std::vector<Point>& points = points_in(opening);
    const auto after = [&](Point point) { return after_action(opening, opening.action_at(point)); };
    const bool may_be_swapped = opening.prompt().choice_follows;
    if (!tries_stones || after(points.front()).is_done()) {
      const double best = appraiser_.rank(position, points, 1, share).front().win_rate;
      return may_be_swapped ? std::min(best, kPlacersBest) : best;
    }
    const int count = appraiser_.affords(share, kNodesPerStoneTried, 1, kMostStonesTried);
    const auto strongest = appraiser_.rank(position, points, count, share / 3);
    // Whoever stands better can find a weaker stone that evens the game.
    if (may_be_swapped && strongest.front().win_rate >= 0.5) return kPlacersBest;
    double best = 0;
    for (const RatedPoint& stone : strongest) {
      const double each = share * 2 / (3 * count);
      best = std::max(best, worth_to(opening.prompt().by, after(stone.point), each, false));
    }
    return best;
  }

  /// Each number that may be named leads to the same positions.
  const std::vector<Point>& points_in(const OpeningState& opening) {
    std::vector<Point>& points = points_[{opening.position().moves(), opening.prompt().ask}];
    if (points.empty()) points = likely_points(opening);
    return points;
  }

  Appraiser& appraiser_;
  std::map<std::pair<std::vector<Move>, Ask>, std::vector<Point>> points_;
};

}  // namespace

OpeningState after_action(OpeningState opening, const OpeningAction& action) {
  [[maybe_unused]] const bool applied = opening.apply(action).has_value();
  assert(applied);
  return opening;
}

std::vector<Point> likely_points(const OpeningState& opening) {
  const Position& position = opening.position();
  std::vector<Point> points;
  for (const OpeningAction& action : opening.legal_actions()) points.push_back(action.point);
  return engine::closest_points(position, engine::distinct_points(position, points),
                                kMostLikelyPoints);
}

double outlook(Appraiser& appraiser, const OpeningState& opening, Role role, double share) {
  return Foresight(appraiser).worth_to(role, opening, share, true);
}

}  // namespace inarow::opponents
