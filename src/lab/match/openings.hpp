#pragma once

#include <functional>
#include <stop_token>

#include "engine/analysis.hpp"
#include "lab/match/setup.hpp"

namespace inarow::match {

/// Opening `number` of those that the setup's rules, seed and stone count give: as even as a search
/// within `effort` can tell. Without a time limit it is always the same.
[[nodiscard]] Opening generate_opening(const Setup& setup, int number,
                                       const engine::Limits& effort = {},
                                       const std::stop_token& stop = {});

/// `count` different ones, or fewer if the board has too few or the stop comes first.
[[nodiscard]] std::vector<Opening> generate_openings(const Setup& setup, int count,
                                                     const engine::Limits& effort,
                                                     const std::stop_token& stop = {});

/// What an even opening must pass.
struct Evenness {
  /// The most that either side's expected score may be, such as 0.65.
  double most = 0.65;
  /// The search that judges it.
  std::uint64_t nodes = 600'000;
};

/// `count` openings that pass, no two of them mirror images, or fewer if they are too rare or the
/// stop comes first. A seed always gives the same ones. `progress` gets those so far after each.
[[nodiscard]] std::vector<Opening> generate_even_openings(
    const Setup& setup, int count, const Evenness& evenness, const std::stop_token& stop = {},
    const std::function<void(const std::vector<Opening>&)>& progress = {});

}  // namespace inarow::match
