#pragma once

#include <concepts>
#include <string>

#include "base/clock.hpp"
#include "protocol/command.hpp"
#include "rules/position.hpp"

// The commands with which a manager states a game.
namespace inarow::match {

/// The `time_left` of a game without a clock.
inline constexpr Milliseconds kNoClock{2'147'483'647};

[[nodiscard]] protocol::Command info(std::string key, std::string value);
[[nodiscard]] protocol::Command info(std::string key, std::integral auto value) {
  return info(std::move(key), std::to_string(value));
}

/// BOARD or SWAP2BOARD, with the stones in move order, for the side to move.
[[nodiscard]] protocol::Command list_stones(protocol::Verb verb, const Position& position);

}  // namespace inarow::match
