#include "opponents/appraiser.hpp"

#include <algorithm>

#include "engine/verdict.hpp"
#include "opponents/candidates.hpp"

namespace inarow::opponents {
namespace {

constexpr double kErrorPerLevel = 0.04;
/// A level that misjudges ranks this many more points, so that a worse one can slip in.
constexpr int kSpareLines = 4;
/// The speed that is assumed until this much of the turn has shown the real one.
constexpr double kUsualNodesPerSecond = 300'000;
constexpr double kSecondsToLearnSpeed = 0.05;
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
  deadline_ = start_ + std::min(time_.value_or(kLatestEnd), kLatestEnd);
  // Beside a node limit, a long time is only a manager's way to say that it sets none.
  if (nodes_ && time_ > kMostTime) time_.reset();
  if (time_) time_ = std::min(*time_, kMostTime);
}

// Most looks last a few milliseconds. Timed one by one, some would get no work done on a busy
// machine, so a turn's time is turned into nodes at the speed that it has had so far.
double Appraiser::nodes_in(double share) const {
  auto nodes = static_cast<double>(nodes_.value_or(~std::uint64_t{0}));
  if (time_) {
    const double seconds = seconds_since(start_);
    const double assumed = std::max(kSecondsToLearnSpeed - seconds, 0.0);
    const double speed =
        (static_cast<double>(searched_) + kUsualNodesPerSecond * assumed) / (seconds + assumed);
    nodes = std::min(nodes, speed * std::chrono::duration<double>(*time_).count());
  }
  return nodes * share;
}

int Appraiser::affords(double share, int nodes_each, int least, int most) const {
  return std::clamp(static_cast<int>(nodes_in(share) / nodes_each), least, most);
}

bool Appraiser::is_overdue() const { return stop_.stop_requested() || Clock::now() >= deadline_; }

std::vector<engine::Line> Appraiser::search(const Position& position, engine::Limits limits,
                                            double share) {
  limits.time = std::max(std::chrono::floor<Milliseconds>(deadline_ - Clock::now()), {});
  limits.nodes = static_cast<std::uint64_t>(std::max(nodes_in(share), 1.0));
  limits.depth = depth_;
  limits.plays_out = false;
  engine::Analysis analysis = engine_->search(position, limits, stop_);
  searched_ += analysis.nodes;
  return std::move(analysis.lines);
}

double Appraiser::misjudged(const engine::Line& line) {
  return line.win_rate + (error_ > 0 ? error_ * (2 * random_.unit() - 1) : 0);
}

double Appraiser::win_rate(const Position& position, double share) {
  if (position.outcome().is_over()) return engine::win_rate_of(engine::final_verdict(position));
  return misjudged(search(position, {}, share).front());
}

std::vector<RatedPoint> Appraiser::rank(const Position& position, const std::vector<Point>& points,
                                        int count, double share) {
  Ranking& known = rankings_[{position.moves(), points}];
  if (known.count < count || known.share < share) {
    const engine::Limits limits{.lines = count + (error_ > 0 ? kSpareLines : 0),
                                .only_moves = points};
    known = {share, count};
    for (const engine::Line& line : search(position, limits, share)) {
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
