#include "opponents/appraiser.hpp"

#include <algorithm>

#include "engine/verdict.hpp"
#include "opponents/candidates.hpp"

namespace inarow::opponents {
namespace {

constexpr double kErrorPerLevel = 0.04;
/// A level that misjudges ranks this many more points, so that a worse one can slip in.
constexpr int kSpareLines = 4;
/// For planning a turn that is limited by time alone.
constexpr std::uint64_t kPlannedNodesPerMillisecond = 400;
/// Reached only on a machine too slow for the nodes.
constexpr Milliseconds kLatestEnd{4500};

}  // namespace

Appraiser::Appraiser(engine::Engine& strongest, const Position& position, const Opponent& opponent,
                     std::stop_token stop)
    : engine_(&strongest),
      stop_(std::move(stop)),
      random_(turn_seed(position, opponent.seed)),
      time_(opponent.limits.usual_time ? opponent.limits.usual_time : opponent.limits.time),
      nodes_(opponent.limits.nodes),
      depth_(opponent.limits.depth) {
  const int top = top_level(position.rules());
  const int level = std::clamp(opponent.level, 1, top);
  std::uint64_t most_nodes = kMostNodes;
  if (level < top) {
    engine_ = &level_engine_.emplace();
    error_ = kErrorPerLevel * (top - level);
    most_nodes = kOpeningNodesPerLevel * level;
    if (!nodes_) nodes_ = most_nodes;
  } else {
    strongest.clear();  // so that a seed gives the same choice, whatever was searched before
    if (!time_ && !nodes_) time_ = kTopLevelTime;
  }
  if (nodes_) nodes_ = std::min(*nodes_, most_nodes);
  deadline_ = Clock::now() + std::min(time_.value_or(kLatestEnd), kLatestEnd);
  // Beside a node limit, a long time is only a manager's way to say that it sets none.
  if (nodes_ && time_ > kMostTime) time_.reset();
  if (time_) time_ = std::min(*time_, kMostTime);
}

int Appraiser::affords(double share, int nodes_each, int least, int most) const {
  std::uint64_t nodes = nodes_.value_or(~std::uint64_t{0});
  if (time_) nodes = std::min<std::uint64_t>(nodes, kPlannedNodesPerMillisecond * time_->count());
  return std::clamp(static_cast<int>(share * static_cast<double>(nodes) / nodes_each), least, most);
}

bool Appraiser::is_overdue() const { return stop_.stop_requested() || Clock::now() >= deadline_; }

engine::Limits Appraiser::limits_for(double share) const {
  engine::Limits limits{.depth = depth_, .plays_out = false};
  limits.time = std::max(std::chrono::floor<Milliseconds>(deadline_ - Clock::now()), {});
  if (time_) limits.time = std::min(*limits.time, std::chrono::floor<Milliseconds>(*time_ * share));
  if (nodes_) {
    limits.nodes = static_cast<std::uint64_t>(std::max(static_cast<double>(*nodes_) * share, 1.0));
  }
  return limits;
}

double Appraiser::misjudged(const engine::Line& line) {
  return line.win_rate + (error_ > 0 ? error_ * (2 * random_.unit() - 1) : 0);
}

double Appraiser::win_rate(const Position& position, double share) {
  if (position.outcome().is_over()) return engine::win_rate_of(engine::final_verdict(position));
  return misjudged(engine_->search(position, limits_for(share), stop_).lines.front());
}

std::vector<RatedPoint> Appraiser::rank(const Position& position, const std::vector<Point>& points,
                                        int count, double share) {
  Ranking& known = rankings_[{position.moves(), points}];
  if (known.count < count || known.share < share) {
    engine::Limits limits = limits_for(share);
    limits.lines = count + (error_ > 0 ? kSpareLines : 0);
    limits.only_moves = points;
    known = {share, count};
    for (const engine::Line& line : engine_->search(position, limits, stop_).lines) {
      known.points.push_back({line.moves.front(), misjudged(line)});
    }
    std::ranges::stable_sort(known.points, std::greater{}, &RatedPoint::win_rate);
  }
  return {known.points.begin(),
          known.points.begin() + std::min<std::ptrdiff_t>(count, std::ssize(known.points))};
}

Appraiser::Winner Appraiser::race(int count, double share,
                                  const std::function<double(int, double)>& worth) {
  const auto survivors_of = [](int size) { return (size + 2) / 3; };
  int rounds = 1;
  for (int size = survivors_of(count); size > 1; size = survivors_of(size)) ++rounds;

  std::vector<Winner> field(count);
  for (int index = 0; index < count; ++index) field[index].index = index;
  for (int round = 0; round < rounds; ++round) {
    const double each = share / (rounds * static_cast<double>(field.size()));
    std::vector<Winner> seen;
    for (const Winner& candidate : field) {
      const double found = worth(candidate.index, each);
      // A look that was cut short says less than the last round did.
      if (is_overdue() && (round > 0 || !seen.empty())) break;
      seen.push_back({candidate.index, found});
    }
    if (!seen.empty()) field = seen;
    std::ranges::stable_sort(field, std::greater{}, &Winner::worth);
    if (is_overdue()) break;
    field.resize(survivors_of(static_cast<int>(field.size())));
  }
  return field.front();
}

}  // namespace inarow::opponents
