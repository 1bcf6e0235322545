#include "lab/match/runner.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <map>
#include <mutex>
#include <thread>

#include "base/random.hpp"
#include "lab/match/openings.hpp"
#include "lab/match/referee.hpp"

namespace inarow::match {
namespace {

/// Hands games to the worker threads and gathers their results.
class Schedule {
 public:
  Schedule(const Setup& setup, const Scoreboard& scoreboard, const Observer& observer)
      : setup_(setup), observer_(observer) {
    const int total = setup.total_games();
    std::vector<bool> played(total);
    for (const GameResult& game : scoreboard.games()) {
      if (game.index < total) played[game.index] = true;
      // The round's other games must match it, even if the generator has changed since.
      openings_[game.round] = game.opening;
    }
    for (int index = 0; index < total; ++index) {
      if (!played[index]) unplayed_.push_back(index);
    }
  }

  [[nodiscard]] int unplayed_count() const { return static_cast<int>(unplayed_.size()); }

  /// The body of a worker thread.
  void work(const std::stop_token& stop) {
    try {
      for (auto index = claim_game(); index && !stop.stop_requested(); index = claim_game()) {
        const auto result = play(*index, stop);
        const std::lock_guard lock(mutex_);
        if (result) results_.push_back(*result);
        changed_.notify_all();
      }
    } catch (...) {
      const std::lock_guard lock(mutex_);
      error_ = std::current_exception();
      changed_.notify_all();
    }
  }

  /// Empty if there is none by `deadline` or the stop. Passes on a worker's exception.
  std::optional<GameResult> next_result(Clock::time_point deadline, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait_until(lock, stop, deadline, [this] { return error_ || !results_.empty(); });
    if (error_) std::rethrow_exception(error_);
    return take_front(results_);
  }

 private:
  template <class Item>
  static std::optional<Item> take_front(std::deque<Item>& items) {
    if (items.empty()) return std::nullopt;
    Item item = std::move(items.front());
    items.pop_front();
    return item;
  }

  std::optional<int> claim_game() {
    const std::lock_guard lock(mutex_);
    return take_front(unplayed_);
  }

  Opening opening_for(int round, const std::stop_token& stop) {
    if (setup_.has_opening_rule()) return {};
    if (!setup_.openings.empty()) return setup_.openings[round % setup_.openings.size()];
    std::unique_lock lock(mutex_);
    if (const auto known = openings_.find(round); known != openings_.end()) return known->second;
    lock.unlock();
    Opening opening = generate_opening(setup_, round, {}, stop);
    lock.lock();
    return openings_.emplace(round, std::move(opening)).first->second;
  }

  /// `place` is 0 or 1, in the game's fixture.
  [[nodiscard]] std::unique_ptr<Player> seat_player(int game, int place,
                                                    const std::stop_token& stop) const {
    const Entrant& entrant = setup_.entrants[setup_.fixture(game).entrants[place]];
    Seat seat{setup_, entrant, scramble(scramble(~setup_.seed) + 2 * game + place), stop};
    if (observer_.trace) seat.trace = std::bind_front(observer_.trace, game, std::cref(entrant));
    return entrant.kind == Entrant::Kind::kProgram ? make_program_player(seat)
                                                   : make_built_in_player(seat);
  }

  std::optional<GameResult> play(int game, const std::stop_token& stop) {
    const Opening opening = opening_for(setup_.fixture(game).round, stop);
    const auto first = seat_player(game, 0, stop);
    const auto second = seat_player(game, 1, stop);
    return referee_game(setup_, game, opening, {first.get(), second.get()}, stop);
  }

  const Setup& setup_;
  const Observer& observer_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<int> unplayed_;
  std::map<int, Opening> openings_;
  std::deque<GameResult> results_;
  std::exception_ptr error_;
};

/// Saves new games as soon as it can without saving for more than a tenth of the time.
class Saver {
 public:
  Saver(const Scoreboard& scoreboard, const Observer& observer)
      : standing_(scoreboard), observer_(observer), saved_(scoreboard.games().size()) {}

  [[nodiscard]] Clock::time_point due() const {
    return has_news() ? rested_ : Clock::now() + std::chrono::hours(1);
  }

  void save() {
    if (!has_news()) return;
    const auto start = Clock::now();
    if (observer_.save) observer_.save(standing_);
    saved_ = standing_.games().size();
    rested_ = start + 10 * (Clock::now() - start);
  }

 private:
  [[nodiscard]] bool has_news() const { return standing_.games().size() > saved_; }

  const Scoreboard& standing_;
  const Observer& observer_;
  std::size_t saved_;
  Clock::time_point rested_ = Clock::now();
};

}  // namespace

Tally Scoreboard::tally(const Pairing& pairing) const {
  const auto found = tallies_.find(pairing);
  return found != tallies_.end() ? found->second : Tally{};
}

Results Scoreboard::results(int entrant, int against) const {
  if (entrant < against) return tally({entrant, against}).results();
  const Results theirs = tally({against, entrant}).results();
  return {.wins = theirs.losses, .draws = theirs.draws, .losses = theirs.wins};
}

bool Scoreboard::is_finished(const Setup& setup) const {
  if (setup.test && sequential_test(tally().pairs(), *setup.test).is_decided()) return true;
  return std::ssize(games_) >= setup.total_games();
}

void run_match(const Setup& setup, Scoreboard& scoreboard, const Observer& observer,
               const std::stop_token& stop) {
  if (scoreboard.is_finished(setup)) return;
  Schedule schedule(setup, scoreboard, observer);
  std::vector<std::jthread> workers(std::min(setup.concurrency, schedule.unplayed_count()));
  for (std::jthread& worker : workers) {
    worker = std::jthread([&](const std::stop_token& own_stop) { schedule.work(own_stop); });
  }

  Saver saver(scoreboard, observer);
  while (!scoreboard.is_finished(setup) && !stop.stop_requested()) {
    if (const auto result = schedule.next_result(saver.due(), stop)) {
      scoreboard.add(*result);
      if (observer.game_finished) observer.game_finished(scoreboard);
    }
    if (Clock::now() >= saver.due()) saver.save();
  }
  for (std::jthread& worker : workers) worker.request_stop();
  saver.save();
}

}  // namespace inarow::match
