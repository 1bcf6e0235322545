#pragma once

#include <memory>
#include <stop_token>
#include <string_view>

#include "lab/match/engine_process.hpp"
#include "lab/match/game_result.hpp"
#include "rules/position.hpp"

namespace inarow::match {

struct TimeAllowed {
  /// On the player's game clock, if there is one.
  std::optional<Milliseconds> left;
  /// After this the move is too late, tolerance included.
  Clock::time_point deadline;
};

struct OpeningTurn {
  /// Legal, and all that the player is asked for in a row.
  std::vector<OpeningAction> actions;
  /// The first move after the opening, from an engine that gives it together with its choice.
  std::optional<Move> move;
};

/// One of the two in a game. Once the match's stop is requested, what it returns means nothing.
class Player {
 public:
  virtual ~Player() = default;

  [[nodiscard]] virtual Result<void, Conclusion> start() { return {}; }
  /// The referee checks the move.
  [[nodiscard]] virtual Result<Move, Conclusion> move(const Position& position,
                                                      const TimeAllowed& time) = 0;
  [[nodiscard]] virtual Result<OpeningTurn, Conclusion> opening_turn(const OpeningState& opening,
                                                                     const TimeAllowed& time) = 0;
  /// The command it was last asked to answer.
  [[nodiscard]] virtual std::string_view step() const { return "move"; }
};

/// What a player is made from. The references must outlive it.
struct Seat {
  const Setup& setup;
  const Entrant& entrant;
  std::uint64_t seed = 0;
  std::stop_token stop;
  Trace trace;
};

/// A level or a baseline, which thinks on the calling thread.
[[nodiscard]] std::unique_ptr<Player> make_built_in_player(const Seat& seat);
/// A Gomocup engine, in a process that lasts for the one game. Its one opening rule is Swap2.
[[nodiscard]] std::unique_ptr<Player> make_program_player(const Seat& seat);

}  // namespace inarow::match
