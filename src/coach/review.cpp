#include "coach/review.hpp"

#include <algorithm>

#include "coach/examiner.hpp"
#include "coach/offers.hpp"

namespace inarow::coach {
namespace {

using engine::Verdict;

constexpr Milliseconds kReviewTimePerMove{220};
constexpr Milliseconds kLeastReviewTime{12000};
/// A closer look at the move that lost the game, and at any other.
constexpr int kDecisiveWeight = 6;
constexpr int kTurningWeight = 3;
constexpr int kCloserLookWeights = 60 + kMostTurningPoints * kCheckWeight;
constexpr int kMostCloserLooks = 14;
constexpr int kMostCandidates = 3;
/// Above this win rate a move may well win too, so it is blamed only for missing a short win.
constexpr double kStillWinning = 0.9;
constexpr std::size_t kShortWinPlies = 5;
/// The share of a time limit that the survey leaves for closer looks, however far it has got.
constexpr double kTimeKeptFromSurvey = 0.15;
/// Explaining a missed win takes no search, but a long careless game has hundreds.
constexpr int kMissedWinsInOvertime = 20;

/// Looks at every position once, then more closely at the moves that seem to matter most, until
/// those no longer change. Move `i` leads from position `i` to position `i + 1`.
class Reviewer {
 public:
  Reviewer(const Position& game, std::optional<Side> player, const RuledOpening& opening,
           Examiner& examiner)
      : player_(player),
        moves_(game.moves()),
        positions_(moves_.size() + 1, game),
        known_(moves_.size() + 1),
        better_(moves_.size()),
        examiner_(examiner) {
    for (int i = count() - 1; i >= 0; --i) {
      positions_[i] = positions_[i + 1];
      positions_[i].undo();
    }
    if (positions_[0].stone_count() > 0) return;
    if (count() > kFifth)
      offers_ = usable_offers(positions_[kFifth], opening.offers, moves_[kFifth]);
    // Every rule with offers has a swap after three stones.
    laid_ = std::max(opening.laid, offers_.empty() ? 0 : 3);
  }

  Review run() {
    survey();
    for (int looks = 0; looks < kMostCloserLooks && !examiner_.is_stopped(); ++looks) {
      const auto chosen = choose_turning_points();
      auto next = std::ranges::find(chosen, decisive_move());
      if (next == chosen.end() || better_[*next]) {
        next = std::ranges::find_if(chosen, [&](int i) { return !better_[i]; });
      }
      if (next == chosen.end()) break;
      if (examiner_.time_left() <= 0) {
        cut_short_ = true;
        break;
      }
      look_closer(*next);
    }
    return report();
  }

 private:
  static constexpr int kFifth = 4;

  [[nodiscard]] bool was_offered(int i) const { return i == kFifth && !offers_.empty(); }
  [[nodiscard]] Side side_judged(int i) const {
    return was_offered(i) && offer_fault_ ? offer_fault_->side() : positions_[i].to_move();
  }
  [[nodiscard]] int count() const { return static_cast<int>(moves_.size()); }
  [[nodiscard]] const Evaluation& best(int i) const { return known_[i].standing; }
  [[nodiscard]] Evaluation played(int i) const { return reversed(best(i + 1)); }
  /// White could have claimed the game instead, which is no move that a finding could name.
  [[nodiscard]] bool follows_foul(int i) const { return positions_[i].outcome().is_over(); }

  /// Backwards, because what is learnt of a position helps with the ones before it.
  void survey() {
    const int closer_look_parts = std::max(count() / 4, 10);
    for (int i = count(); i >= 0 && !examiner_.is_stopped(); --i) {
      if (i < count() && examiner_.time_left() < kTimeKeptFromSurvey) {
        first_ = i + 1;
        break;
      }
      if (was_offered(i)) {
        judge_offers();
        continue;
      }
      examiner_.ration(i + closer_look_parts);
      const bool is_won = i < count() && played(i).verdict == Verdict::kWin;
      known_[i] = is_won ? examiner_.prove(positions_[i], engine::prove::Goal::kWin, 1)
                         : examiner_.assess(positions_[i], 1);
      if (i < count()) raise_to_played(i);
    }
    examiner_.ration(1);
    reconcile();
  }

  /// This settles the fifth move, and what the position before it is worth.
  void judge_offers() {
    OffersWeighed weighed =
        weigh_offers(examiner_, positions_[kFifth], offers_, moves_[kFifth], known_[kFifth + 1]);
    known_[kFifth] = std::move(weighed.before);
    known_[kFifth + 1] = std::move(weighed.after);
    offer_fault_ = std::move(weighed.fault);
    better_[kFifth] = Choices{};
  }

  /// A position is worth at least as much as the move that was played in it.
  void raise_to_played(int i) {
    if (was_offered(i) || known_[i].is_proven() || played(i).win_rate <= best(i).win_rate) return;
    known_[i] = known_[i + 1].before(moves_[i]);
    if (best(i).verdict == Verdict::kDraw) known_[i].standing.verdict = Verdict::kUnknown;
  }

  void reconcile() {
    for (int i = first_; i < count(); ++i) {
      if (!known_[i].is_proven() || known_[i + 1].is_proven() || was_offered(i + 1)) continue;
      if (!known_[i].line.empty() && known_[i].line[0] == moves_[i]) {
        known_[i + 1] = known_[i].after_best();
      } else if (best(i).verdict == Verdict::kLoss) {
        known_[i + 1].standing.win_rate = 1 - kSeemsLost;
        if (examiner_.time_left() <= 0) continue;
        const Assessment seen = examiner_.quick_proof(positions_[i + 1]);
        if (seen.is_proven()) known_[i + 1] = seen;
      }
    }
    for (int i = count() - 1; i >= first_; --i) {
      // An estimate is not carried back: a long game would be coloured by its end.
      if (is_lost(best(i + 1))) raise_to_played(i);
    }
  }

  void look_closer(int i) {
    const int weight = i == decisive_move() ? kDecisiveWeight : kTurningWeight;
    // A search of its own would take the best fifth move for granted.
    const bool is_settled = known_[i + 1].is_proven() || was_offered(i + 1);
    if (is_lost(played(i)) && !is_settled) {
      const Assessment proven =
          examiner_.prove(positions_[i + 1], engine::prove::Goal::kWin, 2 * weight);
      if (proven.is_proven()) known_[i + 1] = proven;
    } else if (!is_settled) {
      known_[i + 1] = examiner_.assess(positions_[i + 1], weight);
    }
    Choices choices;
    if (played(i).verdict != Verdict::kWin) {
      choices = examiner_.choose(positions_[i], known_[i], moves_[i], kMostCandidates, weight);
      known_[i] = choices.best;
    }
    better_[i] = choices;
    raise_to_played(i);
    reconcile();
  }

  /// The loser's last move from a position that was not lost.
  [[nodiscard]] std::optional<int> decisive_move() const {
    const bool mover_lost = is_lost(best(count()));
    if (!mover_lost && !is_lost(reversed(best(count())))) return std::nullopt;
    for (int i = count() - (mover_lost ? 2 : 1); i >= first_; i -= 2) {
      if (was_offered(i) || was_offered(i + 1)) {
        const bool is_at_fault = offer_fault_ && offer_fault_->grade == Grade::kLoses &&
                                 offer_fault_->side() == positions_[i].to_move();
        if (is_at_fault) return kFifth;
        if (was_offered(i)) return std::nullopt;
      }
      if (follows_foul(i) || i < laid_) return std::nullopt;
      if (!is_lost(best(i))) return is_lost(played(i)) ? std::optional(i) : std::nullopt;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool lets_win_go(int i) const {
    return i >= laid_ && !follows_foul(i) && best(i).verdict == Verdict::kWin &&
           played(i).verdict != Verdict::kWin &&
           (played(i).win_rate < kStillWinning || known_[i].line.size() <= kShortWinPlies);
  }

  [[nodiscard]] bool is_explained(int i) const {
    return concession_of(positions_[i], moves_[i], known_[i], known_[i + 1]) !=
           Concession::kUnclear;
  }

  /// A game may be lost in theory long before the blunder that its player can learn from.
  [[nodiscard]] std::optional<int> plain_blunder() const {
    for (int i = first_; i < count(); ++i) {
      if (i >= laid_ && !was_offered(i) && !follows_foul(i) &&
          hastens_loss(positions_[i], moves_[i], known_[i], known_[i + 1]))
        return i;
    }
    return std::nullopt;
  }

  /// 0 for a move that is not to blame. Proven mistakes outrank all but the worst slips.
  [[nodiscard]] double severity(int i) const {
    if (i < laid_) return 0;
    if (was_offered(i)) {
      return offer_fault_ ? offer_fault_->best.win_rate - offer_fault_->played.win_rate : 0;
    }
    const double fall = best(i).win_rate - played(i).win_rate;
    if (known_[i].line.empty() || known_[i].line[0] == moves_[i]) return 0;
    switch (grade_of(best(i), played(i))) {
      case Grade::kLoses: return fall + 0.2;
      case Grade::kMissesWin: return lets_win_go(i) ? fall + 0.3 : 0;
      case Grade::kSlips: return is_explained(i) ? fall : 0;
      default: return 0;
    }
  }

  /// Overlooking one and the same thing turn after turn is a single lesson, so others come first.
  [[nodiscard]] bool teach_the_same(int i, int j) const {
    return !was_offered(i) && !was_offered(j) && i % 2 == j % 2 &&
           known_[i].line[0] == known_[j].line[0] &&
           grade_of(best(i), played(i)) == grade_of(best(j), played(j));
  }

  [[nodiscard]] std::vector<int> choose_turning_points() const {
    const auto decisive = decisive_move();
    const auto blunder = plain_blunder();
    const auto is_own = [&](int i) { return side_judged(i) == player_; };
    std::vector<int> suspects;
    std::vector<double> severities(count());
    for (int i = first_; i < count(); ++i) {
      severities[i] = severity(i);
      if (severities[i] > 0 || i == decisive || i == blunder) suspects.push_back(i);
    }
    std::ranges::stable_sort(suspects, std::greater{}, [&](int i) {
      return std::tuple(i == decisive, i == blunder, is_own(i), severities[i]);
    });
    std::vector<int> chosen;
    std::vector<int> repeats;
    for (const int i : suspects) {
      const bool is_repeat =
          std::ranges::any_of(chosen, [&](int j) { return teach_the_same(i, j); });
      (is_repeat ? repeats : chosen).push_back(i);
    }
    chosen.insert(chosen.end(), repeats.begin(), repeats.end());
    chosen.resize(std::min<std::size_t>(chosen.size(), kMostTurningPoints));
    std::ranges::sort(chosen, {}, [&](int i) { return std::tuple(!is_own(i), i != decisive, i); });
    return chosen;
  }

  [[nodiscard]] Finding finding(int i) const {
    if (was_offered(i)) return offer_fault_.value();
    Choices choices{known_[i]};
    if (known_[i].is_proven()) choices.moves = {known_[i].line[0]};
    // A proof that came after the closer look is a proof of its own first move alone.
    if (const auto& found = better_[i]; found && !found->moves.empty() &&
                                        found->moves[0] == known_[i].line[0] &&
                                        found->best.standing.verdict == best(i).verdict) {
      choices.moves = found->moves;
    }
    std::erase(choices.moves, moves_[i]);
    return compose_finding(positions_[i], moves_[i], choices, known_[i + 1]);
  }

  [[nodiscard]] Review report() const {
    Review review{positions_.back()};
    if (examiner_.is_stopped()) return review;
    review.short_of_time = first_ > 0 || cut_short_ || examiner_.was_hurried();
    review.skipped_moves = first_;
    for (int i = 0; i <= count(); ++i) {
      review.graph.push_back(positions_[i].to_move() == Side::kBlack ? best(i) : reversed(best(i)));
    }
    for (int i = count() - 1; i >= first_; --i) {
      if (!lets_win_go(i)) continue;
      if (std::ssize(review.missed_wins) >= kMissedWinsInOvertime && examiner_.time_left() <= 0) {
        review.short_of_time = true;
        break;
      }
      review.missed_wins.push_back(finding(i));
    }
    std::ranges::reverse(review.missed_wins);
    for (const int i : choose_turning_points()) {
      review.turning_points.push_back({finding(i), i == decisive_move()});
    }
    const auto is_unchecked = [](const TurningPoint& point) {
      return point.finding.better.empty();
    };
    review.short_of_time |= std::ranges::any_of(review.turning_points, is_unchecked);
    std::erase_if(review.turning_points, [&](const TurningPoint& point) {
      return is_unchecked(point) && !(point.decisive && point.finding.proven);
    });
    std::erase_if(review.missed_wins, [](const Finding& missed) { return !missed.win; });
    return review;
  }

  std::optional<Side> player_;
  std::vector<Move> moves_;
  std::vector<Position> positions_;
  std::vector<Assessment> known_;
  /// Set for the moves that have had a closer look.
  std::vector<std::optional<Choices>> better_;
  int laid_ = 0;
  /// Empty unless White had a choice of fifth moves.
  std::vector<Point> offers_;
  std::optional<Finding> offer_fault_;
  /// The first position that the survey had time for.
  int first_ = 0;
  bool cut_short_ = false;
  Examiner& examiner_;
};

}  // namespace

RuledOpening RuledOpening::of(const OpeningState& opening) {
  RuledOpening ruled{.offers = opening.offers()};
  OpeningState replay(opening.rule(), opening.position().rules());
  for (const OpeningAction& action : opening.actions()) {
    const Prompt prompt = replay.prompt();
    if (!replay.apply(action)) break;
    if (prompt.ask == Ask::kChoose || prompt.zone != Zone{})
      ruled.laid = replay.position().stone_count();
  }
  return ruled;
}

std::optional<Review> review_game(const Position& game, const Effort& effort,
                                  const std::stop_token& stop, const Progress& progress,
                                  std::optional<Side> player, const RuledOpening& opening) {
  const int moves = static_cast<int>(game.moves().size());
  Examiner examiner(effort, std::max(kLeastReviewTime, kReviewTimePerMove * moves),
                    3 * moves / 2 + kCloserLookWeights + weights_for_offers(opening.offers.size()),
                    stop, progress);
  return examiner.finish(Reviewer(game, player, opening, examiner).run());
}

}  // namespace inarow::coach
