#include <algorithm>
#include <deque>

#include "base/strings.hpp"
#include "lab/match/player.hpp"
#include "os/child_process.hpp"
#include "protocol/command.hpp"
#include "protocol/fields.hpp"
#include "protocol/line_splitter.hpp"
#include "protocol/reply.hpp"

namespace inarow::match {
namespace {

using protocol::Reply;
using protocol::Verb;
using ReadError = os::ChildProcess::ReadError;

constexpr Milliseconds kTimeToExit{500};
/// A program with only a node limit still needs a time after which it counts as hung.
constexpr Milliseconds kTurnTimeWithNodesOnly{60'000};
constexpr Milliseconds kNoClock{2'147'483'647};

protocol::Command whole_board(const Position& position) {
  if (position.moves().empty()) return {Verb::kBegin};
  protocol::Command board{Verb::kBoard};
  for (const Move move : position.moves()) {
    const bool is_own = position.at(move) == stone_of(position.to_move());
    board.entries.push_back({move, is_own ? protocol::Owner::kEngine : protocol::Owner::kOpponent});
  }
  return board;
}

class ProgramPlayer : public Player {
 public:
  explicit ProgramPlayer(const Seat& seat) : seat_(seat) {}
  ~ProgramPlayer() override {
    if (!process_ || has_failed_) return;
    send({Verb::kEnd});
    process_->finish(kTimeToExit);
  }

  Result<void, Conclusion> start() override {
    auto process = os::ChildProcess::start(seat_.entrant.command);
    if (!process) return fail({Reason::kCannotStart, "", process.error().message()});
    process_ = std::move(*process);
    const RuleSet& rules = seat_.setup.rules;
    if (rules.width() != rules.height()) step_ = "RECTSTART";
    send({Verb::kStart, {rules.width(), rules.height()}});
    return await(Reply::Kind::kOk, Clock::now() + seat_.setup.start_time).map([this](Point) {
      send_settings();
    });
  }

  Result<Move, Conclusion> move(const Position& position, const TimeAllowed& time) override {
    const protocol::Command request = std::exchange(knows_board_, true)
                                          ? protocol::Command{Verb::kTurn, position.moves().back()}
                                          : whole_board(position);
    step_ = protocol::keyword(request.verb);
    send_info("time_left", time.left.value_or(kNoClock).count());
    send(request);
    const auto latest = Clock::now() + turn_time() + seat_.setup.tolerance;
    return await(Reply::Kind::kMove, time.left ? time.deadline : std::min(time.deadline, latest));
  }

  [[nodiscard]] std::string_view step() const override { return step_; }

 private:
  [[nodiscard]] Milliseconds turn_time() const {
    return seat_.entrant.turn_time.value_or(seat_.setup.clock.value_or(kTurnTimeWithNodesOnly));
  }

  void send(const protocol::Command& command) {
    const std::string lines = protocol::write_command(command);
    if (seat_.trace) {
      for (const auto line : split(lines, "\n")) seat_.trace(true, line);
    }
    process_->write(lines);
  }

  void send_info(const std::string& key, std::integral auto value) {
    send({.verb = Verb::kInfo, .key = key, .text = std::to_string(value)});
  }

  void send_settings() {
    const Setup& setup = seat_.setup;
    const Entrant& entrant = seat_.entrant;
    send_info("rule", rule_number(setup.rules.rule()));
    send_info("timeout_turn", turn_time().count());
    send_info("timeout_match", setup.clock.value_or(Milliseconds(0)).count());
    send_info("max_memory", std::int64_t{setup.memory_megabytes} << 20);
    send_info("game_type", 1);
    send_info("thread_num", entrant.threads);
    if (setup.increment.count() > 0) send_info("time_increment", setup.increment.count());
    if (entrant.nodes) send_info("max_node", *entrant.nodes);
    for (const auto& [key, value] : entrant.info) {
      send({.verb = Verb::kInfo, .key = key, .text = value});
    }
  }

  Result<std::string, ReadError> read_line(Clock::time_point deadline) {
    while (lines_.empty()) {
      const auto bytes = process_->read(deadline, seat_.stop);
      if (!bytes) return failure(bytes.error());
      for (const char byte : *bytes) {
        if (auto line = splitter_.add(byte)) lines_.push_back(std::move(*line));
      }
    }
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    if (seat_.trace) seat_.trace(false, line);
    return line;
  }

  /// Other lines are passed over, and get the blame only if the `wanted` one never comes.
  Result<Point, Conclusion> await(Reply::Kind wanted, Clock::time_point deadline) {
    Conclusion if_late{Reason::kTimeout};
    while (true) {
      const auto line = read_line(deadline);
      if (!line) return fail(line.error() == ReadError::kClosed ? post_mortem() : blame(if_late));
      const Reply reply = protocol::read_reply(*line);
      if (reply.kind == wanted) return reply.point;
      if (reply.kind == Reply::Kind::kSuggestion && wanted == Reply::Kind::kMove) {
        send({Verb::kPlay, reply.point});
      } else if (reply.kind == Reply::Kind::kRefusal) {
        if_late = {Reason::kRefusal, "", protocol::excerpt(*line)};
        // Later, a refusal may be of an INFO key, with the move still to come.
        if (wanted == Reply::Kind::kOk) return fail(if_late);
      } else if (reply.kind != Reply::Kind::kRemark && if_late.reason != Reason::kRefusal) {
        if_late = {Reason::kGibberish, "", protocol::excerpt(*line)};
      }
    }
  }

  /// An answer that lacks its line ending looks like silence, so it is shown.
  Conclusion blame(Conclusion if_late) {
    const auto unfinished = splitter_.finish();
    if (unfinished && if_late.detail.empty()) if_late.detail = protocol::excerpt(*unfinished);
    return if_late;
  }

  Conclusion post_mortem() {
    Conclusion crash{Reason::kCrash};
    if (const auto exit = process_->finish(kTimeToExit)) {
      (exit->by_signal ? crash.signal : crash.exit_status) = exit->number;
    }
    const std::string errors = process_->take_errors();
    const auto complaints = split(errors, "\r\n");
    if (!complaints.empty()) crash.detail = protocol::excerpt(complaints.back());
    return crash;
  }

  tl::unexpected<Conclusion> fail(const Conclusion& conclusion) {
    has_failed_ = true;
    return failure(conclusion);
  }

  Seat seat_;
  std::optional<os::ChildProcess> process_;
  protocol::LineSplitter splitter_;
  std::deque<std::string> lines_;
  std::string_view step_ = "START";
  bool knows_board_ = false;
  bool has_failed_ = false;
};

}  // namespace

std::unique_ptr<Player> make_program_player(const Seat& seat) {
  return std::make_unique<ProgramPlayer>(seat);
}

}  // namespace inarow::match
