#include "play/runners.hpp"

#include "coach/analyze.hpp"
#include "engine/prove/prover.hpp"
#include "opponents/opening_choice.hpp"

namespace inarow::play {
namespace {

/// A visitor of jobs.
struct Worker {
  engine::Engine& engine;
  const std::stop_token& stop;
  engine::Progress searched;
  coach::Progress coached;
  std::function<void(const coach::Defences&)> defended;

  template <class Found>
  static Answer if_any(std::optional<Found> found) {
    return found ? Answer(std::move(*found)) : Answer();
  }

  Answer operator()(const MoveJob& job) const {
    return opponents::choose_move(engine, job.position, job.opponent, stop, searched);
  }
  Answer operator()(const OpeningJob& job) const {
    return OpeningTurn{opponents::opening_turn(engine, job.opening, job.opponent, stop)};
  }
  Answer operator()(const AnalysisJob& job) const {
    return coach::analyze(engine, job.position, job.limits, stop, searched);
  }
  Answer operator()(const HintJob& job) const {
    return if_any(coach::find_hint(job.position, job.effort, stop, coached));
  }
  Answer operator()(const ReviewJob& job) const {
    const auto review =
        coach::review_game(job.position, job.effort, stop, coached, job.player, job.opening);
    if (!review) return {};
    return Reviewed{*review, coach::puzzles_from(*review, job.puzzle_plies)};
  }
  Answer operator()(const WhyNotJob& job) const {
    return if_any(coach::judge_move(job.position, job.move, job.effort, stop, coached));
  }
  Answer operator()(const RetryJob& job) const {
    return if_any(coach::try_again(job.mistake, job.move, job.effort, stop, coached));
  }
  Answer operator()(const PuzzleMoveJob& job) const {
    return if_any(coach::answer_puzzle(job.puzzle, job.position, job.move, stop, coached));
  }
  Answer operator()(const DefendJob& job) const {
    return coach::defend(engine, job.position, job.limits, stop, defended);
  }
  Answer operator()(const ProofJob& job) const {
    return engine::prove::Prover(engine).solve(job.position, job.request, stop);
  }
};

}  // namespace

void run_job(engine::Engine& engine, Ticket ticket, const Job& job, const std::stop_token& stop,
             const std::function<void(Report)>& post) {
  const auto searched = [&](const engine::Analysis& so_far) {
    post({ticket, {so_far.depth, so_far.nodes}, {}, so_far});
  };
  const auto coached = [&](double share) { post({ticket, {.share = share}}); };
  const auto defended = [&](const coach::Defences& so_far) {
    post({.ticket = ticket, .progress = {.nodes = so_far.nodes}, .defences = so_far});
  };
  post({ticket, {}, std::visit(Worker{engine, stop, searched, coached, defended}, job)});
}

std::optional<Report> WaitingRunner::take_report() {
  std::optional<Report> last;
  if (const auto waiting = std::exchange(waiting_, std::nullopt)) {
    run_job(engine_, waiting->first, waiting->second, stop_,
            [&](Report report) { last = std::move(report); });
  }
  if (stop_.stop_requested()) last.reset();
  return last;
}

BackgroundRunner::BackgroundRunner(std::function<void()> wake)
    : wake_(std::move(wake)),
      thread_([this](const std::stop_token& shutdown) { work(shutdown); }) {}

BackgroundRunner::~BackgroundRunner() { hurry(); }

void BackgroundRunner::start(Ticket ticket, Job job) {
  const std::lock_guard lock(mutex_);
  std::exchange(stop_, {}).request_stop();
  waiting_.emplace(ticket, std::move(job));
  job_arrived_.notify_one();
}

bool BackgroundRunner::hurry() {
  const std::lock_guard lock(mutex_);
  stop_.request_stop();
  return true;
}

std::optional<Report> BackgroundRunner::take_report() {
  const std::lock_guard lock(mutex_);
  return std::exchange(report_, std::nullopt);
}

void BackgroundRunner::post(Report report) {
  {
    const std::lock_guard lock(mutex_);
    report_ = std::move(report);
  }
  wake_();
}

void BackgroundRunner::work(const std::stop_token& shutdown) {
  engine::Engine engine;
  while (true) {
    std::unique_lock lock(mutex_);
    if (!job_arrived_.wait(lock, shutdown, [this] { return waiting_.has_value(); })) return;
    const auto [ticket, job] = *std::exchange(waiting_, std::nullopt);
    const auto stop = stop_.get_token();
    lock.unlock();
    run_job(engine, ticket, job, stop, [this](Report report) { post(std::move(report)); });
  }
}

}  // namespace inarow::play
