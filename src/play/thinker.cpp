#include "play/thinker.hpp"

#include <utility>

#include "coach/analyze.hpp"
#include "engine/opening.hpp"

namespace inarow::play {
namespace {

std::vector<Move> think_about_swap2(engine::Engine& engine, const Job& job,
                                    const std::stop_token& stop) {
  Random random(job.opponent.seed);
  engine.clear();  // so that the same seed gives the same opening, whatever was searched before
  const int placed = job.position.stone_count();
  const engine::Limits& limits = job.opponent.limits;
  if (job.task == Task::kSwap2Choice || placed == 0) {
    return engine::swap2_turn(engine, job.position, limits, random, stop);
  }
  // The computer has taken over a half-placed opening.
  const int missing = (placed < 3 ? 3 : 5) - placed;
  return engine::balanced_moves(engine, job.position, missing, limits, random, stop);
}

template <class Answered>
Found found_if_any(std::optional<Answered> answered) {
  return answered ? Found(std::move(*answered)) : Found();
}

Found consult_coach(const Job& job, const std::stop_token& stop, const coach::Progress& progress) {
  const engine::Limits& limits = job.opponent.limits;
  const coach::Effort effort{limits.time, limits.nodes, limits.threads};
  switch (job.task) {
    case Task::kHint: return found_if_any(coach::find_hint(job.position, effort, stop, progress));
    case Task::kWhyNot:
      return found_if_any(coach::judge_move(job.position, job.move, effort, stop, progress));
    case Task::kRetry:
      return found_if_any(coach::try_again(*job.mistake, job.move, effort, stop, progress));
    case Task::kPuzzleMove:
      return found_if_any(coach::answer_puzzle(job.position, job.move, effort, stop, progress));
    default: break;
  }
  const auto review = coach::review_game(job.position, effort, stop, progress);
  if (!review) return {};
  return Reviewed{*review, coach::puzzles_from(*review, job.player)};
}

Answer think(engine::Engine& engine, const Job& job, const std::stop_token& stop,
             const std::function<void(Report)>& post) {
  const auto searched = [&](const engine::Analysis& so_far) {
    post({job.ticket, {so_far.depth, so_far.nodes}, {}, so_far});
  };
  switch (job.task) {
    case Task::kMove: {
      const auto choice =
          opponents::choose_move(engine, job.position, job.opponent, stop, searched);
      return {{choice.move}, choice.idea};
    }
    case Task::kSwap2Stones:
    case Task::kSwap2Choice: return {think_about_swap2(engine, job, stop)};
    case Task::kAnalysis:
      return {.found = coach::analyze(engine, job.position, job.opponent.limits, stop, searched)};
    default: break;
  }
  return {.found = consult_coach(job, stop, [&](double share) {
            post({job.ticket, {.share = share}});
          })};
}

}  // namespace

std::optional<Report> WaitingThinker::take_report() {
  const auto job = std::exchange(job_, std::nullopt);
  if (!job) return std::nullopt;
  return Report{job->ticket, {}, think(engine_, *job, {}, [](const Report&) {})};
}

BackgroundThinker::BackgroundThinker(std::function<void()> wake)
    : wake_(std::move(wake)),
      thread_([this](const std::stop_token& shutdown) { work(shutdown); }) {}

BackgroundThinker::~BackgroundThinker() { hurry(); }

void BackgroundThinker::start(Job job) {
  const std::lock_guard lock(mutex_);
  std::exchange(stop_, {}).request_stop();
  waiting_ = std::move(job);
  job_arrived_.notify_one();
}

void BackgroundThinker::hurry() {
  const std::lock_guard lock(mutex_);
  stop_.request_stop();
}

std::optional<Report> BackgroundThinker::take_report() {
  const std::lock_guard lock(mutex_);
  return std::exchange(report_, std::nullopt);
}

void BackgroundThinker::post(Report report) {
  {
    const std::lock_guard lock(mutex_);
    report_ = std::move(report);
  }
  wake_();
}

void BackgroundThinker::work(const std::stop_token& shutdown) {
  engine::Engine engine;
  while (true) {
    std::unique_lock lock(mutex_);
    if (!job_arrived_.wait(lock, shutdown, [this] { return waiting_.has_value(); })) return;
    const Job job = *std::exchange(waiting_, std::nullopt);
    const auto stop = stop_.get_token();
    lock.unlock();

    const auto tell = [this](Report report) { post(std::move(report)); };
    post({job.ticket, {}, think(engine, job, stop, tell)});
  }
}

}  // namespace inarow::play
