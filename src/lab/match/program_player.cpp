#include <algorithm>

#include "lab/match/player.hpp"
#include "lab/match/requests.hpp"
#include "lab/match/swap2.hpp"
#include "protocol/fields.hpp"
#include "protocol/reply.hpp"

namespace inarow::match {
namespace {

using protocol::Reply;
using protocol::Verb;

/// A program with only a node limit still needs a time after which it counts as hung.
constexpr Milliseconds kTurnTimeWithNodesOnly{60'000};

class ProgramPlayer : public Player {
 public:
  explicit ProgramPlayer(const Seat& seat) : seat_(seat) {}
  ~ProgramPlayer() override {
    if (!process_ || has_failed_) return;
    send({Verb::kEnd});
    process_->finish();
  }

  Result<void, Conclusion> start() override {
    auto child = os::ChildProcess::start(seat_.entrant.command);
    if (!child) return fail({Reason::kCannotStart, "", child.error().message()});
    process_.emplace(std::move(*child), seat_.trace, seat_.stop);
    const RuleSet& rules = seat_.setup.rules;
    if (rules.width() != rules.height()) step_ = "RECTSTART";
    send({Verb::kStart, {rules.width(), rules.height()}});
    return await(Verb::kStart, Clock::now() + seat_.setup.start_time).map([this](const Reply&) {
      send_settings();
    });
  }

  Result<Move, Conclusion> move(const Position& position, const TimeAllowed& time) override {
    return ask(move_request(position), time).map([](const Reply& reply) { return reply.point; });
  }

  Result<OpeningTurn, Conclusion> opening_turn(const OpeningState& opening,
                                               const TimeAllowed& time) override {
    const auto reply = ask(list_stones(Verb::kSwap2Board, opening.position()), time);
    if (!reply) return failure(reply.error());
    if (const auto turn = read_swap2_turn(opening, reply->stones)) return *turn;
    const std::string written =
        reply->stones.empty() ? "SWAP" : protocol::write_points(reply->stones);
    return failure(Conclusion{Reason::kIllegalMove, "", protocol::excerpt(written)});
  }

  [[nodiscard]] std::string_view step() const override { return step_; }

 private:
  [[nodiscard]] Milliseconds turn_time() const {
    return seat_.entrant.turn_time.value_or(seat_.setup.clock.value_or(kTurnTimeWithNodesOnly));
  }

  void send(const protocol::Command& command) { process_->send(protocol::write_command(command)); }

  void send_settings() {
    const Setup& setup = seat_.setup;
    const Entrant& entrant = seat_.entrant;
    send(info("rule", rule_number(setup.rules.rule())));
    send(info("timeout_turn", turn_time().count()));
    send(info("timeout_match", setup.clock.value_or(Milliseconds(0)).count()));
    send(info("max_memory", std::int64_t{setup.memory_megabytes} << 20));
    send(info("game_type", 1));
    if (!setup.folder.empty()) send(info("folder", setup.folder));
    send(info("thread_num", entrant.threads));
    if (setup.increment.count() > 0) send(info("time_increment", setup.increment.count()));
    if (entrant.nodes) send(info("max_node", *entrant.nodes));
    for (const auto& [key, value] : entrant.info) send(info(key, value));
  }

  protocol::Command move_request(const Position& position) {
    if (std::exchange(knows_board_, true)) return {Verb::kTurn, position.moves().back()};
    if (position.moves().empty()) return {Verb::kBegin};
    return list_stones(Verb::kBoard, position);
  }

  Result<Reply, Conclusion> ask(const protocol::Command& request, const TimeAllowed& time) {
    step_ = protocol::keyword(request.verb);
    send(info("time_left", time.left.value_or(kNoClock).count()));
    send(request);
    const auto latest = Clock::now() + turn_time() + seat_.setup.tolerance;
    return await(request.verb, time.left ? time.deadline : std::min(time.deadline, latest));
  }

  /// Other lines are passed over, and get the blame only if the answer never comes.
  Result<Reply, Conclusion> await(Verb asked, Clock::time_point deadline) {
    Conclusion if_late{Reason::kTimeout};
    while (true) {
      const auto line = process_->read_line(deadline);
      if (!line) {
        const bool is_gone = line.error() == EngineProcess::ReadError::kClosed;
        return fail(is_gone ? post_mortem() : blame(if_late));
      }
      const Reply reply = protocol::read_reply(*line);
      if (reply.answers(asked)) return reply;
      if (reply.kind == Reply::Kind::kSuggestion && asked != Verb::kStart) {
        send({Verb::kPlay, reply.point});
      } else if (reply.kind == Reply::Kind::kRefusal) {
        if_late = {Reason::kRefusal, "", protocol::excerpt(*line)};
        // Later, a refusal may be of an INFO key, with the move still to come.
        if (asked == Verb::kStart) return fail(if_late);
      } else if (reply.kind != Reply::Kind::kRemark && if_late.reason != Reason::kRefusal) {
        if_late = {Reason::kGibberish, "", protocol::excerpt(*line)};
      }
    }
  }

  /// An answer that lacks its line ending looks like silence, so it is shown.
  Conclusion blame(Conclusion if_late) {
    const auto unfinished = process_->take_unfinished_line();
    if (unfinished && if_late.detail.empty()) if_late.detail = protocol::excerpt(*unfinished);
    return if_late;
  }

  Conclusion post_mortem() {
    Conclusion crash{Reason::kCrash};
    if (const auto exit = process_->finish()) {
      (exit->by_signal ? crash.signal : crash.exit_status) = exit->number;
    }
    crash.detail = protocol::excerpt(process_->last_complaint());
    return crash;
  }

  tl::unexpected<Conclusion> fail(const Conclusion& conclusion) {
    has_failed_ = true;
    return failure(conclusion);
  }

  Seat seat_;
  std::optional<EngineProcess> process_;
  std::string_view step_ = "START";
  bool knows_board_ = false;
  bool has_failed_ = false;
};

}  // namespace

std::unique_ptr<Player> make_program_player(const Seat& seat) {
  return std::make_unique<ProgramPlayer>(seat);
}

}  // namespace inarow::match
