#pragma once

#include <functional>
#include <stop_token>

#include "lab/check/trial.hpp"

namespace inarow::check {

/// One check, in processes of its own, on a square board of `size` where it needs no other.
[[nodiscard]] Outcome run_check(Check check, const Bot& bot, int size = 15,
                                const std::stop_token& stop = {});

/// Every check, or those before the stop; `report` is told each at once. A bot that cannot start,
/// or fails three in a row, is spared the rest, which would only repeat the fault.
[[nodiscard]] std::vector<Outcome> run_checks(
    const Bot& bot, const std::function<void(const Outcome&)>& report = {},
    const std::stop_token& stop = {});

}  // namespace inarow::check
