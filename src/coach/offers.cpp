#include "coach/offers.hpp"

#include <algorithm>

#include "engine/opening.hpp"
#include "rules/alike.hpp"

namespace inarow::coach {
namespace {

constexpr int kOfferWeight = 3;
/// A record may list any number, but no rule in use asks for more.
constexpr std::size_t kMostOffersWeighed = 16;
constexpr int kMostOtherPoints = 48;

double rate_for_black(const Assessment& fifth) { return fifth.standing.win_rate; }

Evaluation as_estimate(const Evaluation& standing) {
  return {engine::Verdict::kUnknown, std::clamp(standing.win_rate, kSeemsLost, 1 - kSeemsLost)};
}

bool is_like_an_offer(const Position& position, const std::vector<Point>& offers, Point point) {
  return std::ranges::any_of(offers,
                             [&](Point offer) { return are_alike(position, offer, point); });
}

/// `played` and `better` are for Black, and their lines begin with the fifth move.
Finding fifth_move_finding(const Position& position, const Offers& offers, const Assessment& played,
                           const Assessment& better) {
  const Move move = played.line.front();
  Choices choices{better, {better.line.front()}};
  choices.best.standing = as_estimate(better.standing);
  // Composed as Black's move, for its lines and shapes, and then graded for whoever is judged.
  Finding finding = compose_finding(position, move, choices, played.after_best());
  finding.offers = offers;
  finding.best = choices.best.standing;
  if (offers.blames_choice) {
    finding.best = reversed(finding.best);
    finding.played = reversed(finding.played);
    finding.refutation.reset();
  }
  finding.grade = grade_of(finding.best, finding.played);
  finding.proven = finding.grade == Grade::kLoses && played.is_proven();
  finding.win.reset();
  finding.better.clear();
  finding.better_line.clear();
  if (finding.is_mistake()) {
    finding.better = choices.moves;
    finding.better_line = line_to_show(choices.best);
    finding.better_tactic = tactic_of(position, finding.better.front());
  }
  return finding;
}

}  // namespace

std::vector<Point> usable_offers(const Position& position, std::vector<Point> offered, Move kept) {
  std::erase_if(offered, [&](Point point) { return point == kPass || !position.is_legal(point); });
  if (offered.size() > kMostOffersWeighed) offered.resize(kMostOffersWeighed);
  if (std::ranges::count(offered, kept) == 0) offered.push_back(kept);
  const bool is_fifth = position.stone_count() == 4 && kept != kPass && position.is_legal(kept);
  return is_fifth && offered.size() > 1 ? offered : std::vector<Point>{};
}

int weights_for_offers(std::size_t offers) {
  if (offers == 0) return 0;
  return 3 * kOfferWeight * static_cast<int>(std::min(offers, kMostOffersWeighed) + 1) / 2;
}

OffersWeighed weigh_offers(Examiner& examiner, const Position& position,
                           const std::vector<Point>& offers, Move kept, const Assessment& after) {
  const int count = static_cast<int>(offers.size());
  const auto look_at = [&](Move move) {
    examiner.ration(count + 2);
    return examiner.assess(after_move(position, move), kOfferWeight).before(move);
  };
  // The kept one too, so that all are judged with the same care.
  const Assessment played = after.is_proven() ? after.before(kept) : look_at(kept);
  std::vector<Assessment> fifths{played};
  for (const Point offer : offers) {
    if (offer != kept) fifths.push_back(look_at(offer));
  }
  const Assessment worst = std::ranges::min(fifths, {}, rate_for_black);

  std::vector<Point> others = engine::distinct_points(position, position.legal_points());
  std::erase_if(others, [&](Point point) { return is_like_an_offer(position, offers, point); });
  std::optional<Assessment> unoffered;
  if (!others.empty()) {
    examiner.ration(3);
    const auto ranked =
        examiner.rank(position, engine::closest_points(position, others, kMostOtherPoints), count,
                      kOfferWeight * count / 2);
    unoffered = look_at(ranked.front().line.front());
    for (Assessment other : ranked) {
      other.standing.win_rate = std::min(rate_for_black(other), rate_for_black(*unoffered));
      fifths.push_back(other);
    }
  }
  std::ranges::stable_sort(fifths, std::greater{}, rate_for_black);
  const Evaluation assured = as_estimate(fifths[count - 1].standing);

  OffersWeighed weighed{{assured, played.line}, played.after_best()};
  const double gift = rate_for_black(played) - rate_for_black(worst);
  const double shortfall = assured.win_rate - rate_for_black(played);
  Finding finding = shortfall > gift && unoffered
                        ? fifth_move_finding(position, {offers}, played, {assured, unoffered->line})
                        : fifth_move_finding(position, {offers, true}, played, worst);
  if (finding.is_mistake()) weighed.fault = std::move(finding);
  return weighed;
}

Retry retry_fifth_move(Examiner& examiner, const Finding& mistake, Move move) {
  const Position& position = mistake.position;
  const Offers& offers = mistake.offers.value();
  const bool could_be = offers.blames_choice ? std::ranges::count(offers.points, move) > 0
                                             : !is_like_an_offer(position, offers.points, move);
  if (!could_be || move == kPass) {
    return {false,
            {.position = position, .move = move, .grade = Grade::kRefused, .offers = offers}};
  }
  const Assessment better{offers.blames_choice ? reversed(mistake.best) : mistake.best,
                          mistake.better_line};
  const Assessment tried =
      are_alike(position, move, mistake.better.front())
          ? Assessment{better.standing,
                       move == better.line.front() ? better.line : std::vector{move}}
          : examiner.assess(after_move(position, move), 2 * kOfferWeight).before(move);
  const Finding finding = fifth_move_finding(position, offers, tried, better);
  return {!finding.is_mistake(), finding};
}

}  // namespace inarow::coach
