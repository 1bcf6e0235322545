#include "opponents/opening_choice.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/opening.hpp"
#include "opponents/opening_outlook.hpp"

namespace inarow::opponents {
namespace {

using Actions = std::vector<OpeningAction>;

/// Of what is left of a turn, as another prompt may follow.
constexpr double kShareOfPrompt = 0.7;
/// What the opponent is taken to gain from having prepared the stones that are on the board.
constexpr double kPreparation = 0.06;
/// Ways to lay stones that are this close in worth are picked among by the seed.
constexpr double kVariety = 0.05;
constexpr int kMostLayouts = 48;
constexpr int kNodesPerLayout = 2000;
constexpr int kMostStones = 18;
constexpr int kNodesPerStone = 8000;

/// The same for games that are rotations or reflections of each other.
std::vector<Point> usual_orientation(const Position& position) {
  const RuleSet& rules = position.rules();
  std::vector<Point> moves = position.moves();
  std::vector<Point> least = moves;
  for (int turn = 0; turn < 8; ++turn) {
    for (Point& point : moves) {
      if (turn % 2 == 0) {
        point.x = rules.width() - 1 - point.x;
      } else if (rules.width() == rules.height()) {
        std::swap(point.x, point.y);
      } else {
        point.y = rules.height() - 1 - point.y;
      }
    }
    least = std::min(least, moves);
  }
  return least;
}

class Chooser {
 public:
  Chooser(Appraiser& appraiser, const OpeningState& opening, double share)
      : appraiser_(appraiser), opening_(opening), prompt_(opening.prompt()), share_(share) {}

  /// The answer to the prompt, and to those that only go on with it.
  Actions run() {
    switch (prompt_.ask) {
      case Ask::kChoose: return choose();
      case Ask::kNumber: return name_number();
      case Ask::kOffer: return offer();
      case Ask::kKeep: return best_of(singly(opening_.legal_actions()), share_).actions;
      default: break;
    }
    const bool lays_out = prompt_.count > 1 || opening_.position().stone_count() == 0;
    return lays_out ? lay_out().actions : place();
  }

 private:
  struct Option {
    Actions actions;
    double worth = 0;
  };

  static std::vector<Actions> singly(const Actions& actions) {
    std::vector<Actions> options;
    for (const OpeningAction& action : actions) options.push_back({action});
    return options;
  }

  double worth_after(const Actions& actions, double share) {
    OpeningState next = opening_;
    for (const OpeningAction& action : actions) next = after_action(std::move(next), action);
    return outlook(appraiser_, next, prompt_.by, share);
  }

  Option best_of(const std::vector<Actions>& options, double share, double variety = 0) {
    if (options.size() == 1) return {options.front()};
    std::vector<double> liking(options.size());
    for (double& bonus : liking) bonus = variety * appraiser_.random().unit();
    const auto [index, worth] = appraiser_.race(
        static_cast<int>(options.size()), share,
        [&](int i, double each) { return worth_after(options[i], each) + liking[i]; });
    return {options[index], worth - liking[index]};
  }

  Actions choose() {
    using enum OpeningAction::Kind;
    const double share = prompt_.choices.size() > 2 ? share_ / 2 : share_;
    const double offering =
        opening_.refusal({kMakeOffers}) ? 0 : worth_after({{kMakeOffers}}, share);
    const double as_black = worth_after({{kTakeBlack}}, share);
    const double best = std::max(as_black, 1 - as_black);
    if (offering > best) return {{kMakeOffers}};
    if (!opening_.refusal({kAddTwo}) && best - kPreparation < 0.5) {
      const OpeningState adding = after_action(opening_, {kAddTwo});
      Option two = Chooser(appraiser_, adding, share).lay_out();
      two.actions.insert(two.actions.begin(), {kAddTwo});
      if (two.worth > best - kPreparation) return two.actions;
    }
    return {{as_black > 0.5 ? kTakeBlack : kTakeWhite}};
  }

  Actions name_number() {
    Option best{{}, -1};
    // Downwards, so that the longest ranking serves them all.
    for (int number = prompt_.most; number >= 1; --number) {
      const Actions named{{OpeningAction::Kind::kNumber, kPass, number}};
      if (const double worth = worth_after(named, share_); worth >= best.worth) {
        best = {named, worth};
      }
    }
    return best.actions;
  }

  Actions offer() {
    Actions offers;
    for (const RatedPoint& fifth : appraiser_.rank(opening_.position(), likely_points(opening_),
                                                   prompt_.count - prompt_.done, share_)) {
      offers.push_back(opening_.action_at(fifth.point));
    }
    // Their order must not tell the opponent which is the worst.
    appraiser_.random().shuffle(offers);
    return offers;
  }

  /// One stone. Before a choice of colour the even ones are tried beside the strong ones.
  Actions place() {
    const Position& position = opening_.position();
    const std::vector<Point> points = likely_points(opening_);
    const int count = appraiser_.affords(share_, kNodesPerStone, 3, kMostStones);
    const bool wants_even = prompt_.choice_follows;
    auto ranked = appraiser_.rank(position, points,
                                  wants_even ? static_cast<int>(points.size()) : count, share_ / 4);
    if (std::ssize(ranked) > count) {
      std::ranges::stable_sort(
          ranked.begin() + count / 2, ranked.end(), {},
          [](const RatedPoint& stone) { return std::abs(stone.win_rate - 0.5); });
      ranked.resize(count);
    }
    Actions stones;
    for (const RatedPoint& stone : ranked) stones.push_back(opening_.action_at(stone.point));
    const double variety = wants_even ? kVariety : kVariety / 2;
    return {any_orientation(best_of(singly(stones), share_ * 3 / 4, variety).actions.front())};
  }

  /// The stone, or one that makes a rotation or reflection of the same game.
  OpeningAction any_orientation(const OpeningAction& stone) {
    const auto shape_after = [&](const OpeningAction& action) {
      return usual_orientation(after_action(opening_, action).position());
    };
    Actions same = opening_.legal_actions();
    std::erase_if(same, [&, shape = shape_after(stone)](const OpeningAction& action) {
      return shape_after(action) != shape;
    });
    return appraiser_.random().pick(same);
  }

  /// All the stones that are asked for in a row: the best of some that are laid at random.
  Option lay_out() {
    const int wanted = appraiser_.affords(share_, kNodesPerLayout, 6, kMostLayouts);
    std::vector<Actions> layouts;
    std::set<std::vector<Point>> shapes;
    for (int tries = 0; tries < 2 * wanted && std::ssize(layouts) < wanted; ++tries) {
      OpeningState laid = opening_;
      Actions stones;
      for (int done = prompt_.done; done < prompt_.count; ++done) {
        stones.push_back(stone_near_others(laid));
        laid = after_action(std::move(laid), stones.back());
      }
      if (shapes.insert(usual_orientation(laid.position())).second) layouts.push_back(stones);
    }
    return best_of(layouts, share_, kVariety);
  }

  OpeningAction stone_near_others(const OpeningState& opening) {
    constexpr int kNearPoints = 60;
    const Position& position = opening.position();
    std::vector<Point> points;
    for (const OpeningAction& action : opening.legal_actions()) points.push_back(action.point);
    if (position.stone_count() > 0) {
      points = engine::closest_points(position, points, kNearPoints);
    } else if (prompt_.count > 1) {
      // A lone stone is even only near the edge, but a group makes a better game away from it.
      const RuleSet& rules = position.rules();
      const Zone middle{std::min(rules.width(), rules.height()) * 3 / 5};
      std::erase_if(points, [&](Point point) { return !middle.allows(rules, point); });
    }
    return opening.action_at(appraiser_.random().pick(points));
  }

  Appraiser& appraiser_;
  const OpeningState& opening_;
  Prompt prompt_;
  double share_;
};

/// Calls `answer` for each prompt of one player's turn.
template <class Answer>
Actions whole_turn(OpeningState opening, Answer answer) {
  Actions turn;
  for (const Role role = opening.prompt().by; !opening.is_done() && opening.prompt().by == role;) {
    for (const OpeningAction& action : answer(opening)) {
      opening = after_action(std::move(opening), action);
      turn.push_back(action);
    }
  }
  return turn;
}

/// Empty if the stones are not those of a Swap2 turn, on a board that the rule fits.
std::optional<OpeningState> swap2_opening_at(const Position& position) {
  if (!opening_fits(OpeningRule::kSwap2, position.rules())) return std::nullopt;
  OpeningState opening(OpeningRule::kSwap2, position.rules());
  std::vector<Stone> stones = position.stones();
  while (!stones.empty()) {
    const auto next = std::ranges::find(stones, opening.position().to_move(), &Stone::side);
    if (opening.prompt().ask == Ask::kChoose && !opening.apply({OpeningAction::Kind::kAddTwo})) {
      return std::nullopt;
    }
    if (next == stones.end() || !opening.apply(opening.action_at(next->point))) return std::nullopt;
    stones.erase(next);
  }
  return opening;
}

}  // namespace

Actions opening_turn(engine::Engine& engine, const OpeningState& opening, const Opponent& opponent,
                     const std::stop_token& stop) {
  Appraiser appraiser(engine, opening.position(), opponent, stop);
  double left = 1;
  return whole_turn(opening, [&](const OpeningState& now) {
    // A colour takes one look, and what its taker must do next takes many.
    const double share = left * (now.prompt().ask == Ask::kChoose ? 0.5 : kShareOfPrompt);
    left -= share;
    return Chooser(appraiser, now, share).run();
  });
}

Actions random_opening_turn(OpeningState opening, Random& random) {
  return whole_turn(std::move(opening), [&](const OpeningState& now) {
    return Actions{random.pick(now.legal_actions())};
  });
}

std::vector<Move> swap2_turn(engine::Engine& engine, const Position& position,
                             const Opponent& opponent, const std::stop_token& stop) {
  if (position.outcome().is_over()) return {};
  const auto opening = swap2_opening_at(position);
  if (!opening && position.stone_count() == 0) {
    return balanced_moves(engine, position, 3, opponent, stop);
  }
  // The move that takes White is part of the turn, so the choice leaves it some of the time.
  const auto start = Clock::now();
  bool takes_white = false;
  std::vector<Move> stones;
  if (opening) {
    for (const OpeningAction& action : opening_turn(engine, *opening, opponent, stop)) {
      takes_white |= action.kind == OpeningAction::Kind::kTakeWhite;
      if (action.kind == OpeningAction::Kind::kPlace) stones.push_back(action.point);
    }
  } else {
    takes_white = Appraiser(engine, position, opponent, stop).win_rate(position, 0.5) >= 0.5;
  }
  if (!takes_white) return stones;

  Opponent mover = opponent;
  engine::Limits& limits = mover.limits;
  const auto allowed = limits.usual_time ? limits.usual_time : limits.time;
  const Milliseconds usual = limits.nodes ? Appraiser::kMostTime : kTopLevelTime;
  const auto used = std::chrono::ceil<Milliseconds>(Clock::now() - start);
  limits.time =
      std::max(std::min(allowed.value_or(usual), Appraiser::kMostTime) - used, Milliseconds(1));
  limits.usual_time.reset();
  return {choose_move(engine, position, mover, stop).move};
}

}  // namespace inarow::opponents
