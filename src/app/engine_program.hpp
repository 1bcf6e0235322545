#pragma once

#include <string>
#include <vector>

#include "app/invocation.hpp"

// What the commands that run someone else's Gomocup engine share.
namespace inarow::app {

inline constexpr Option kToleranceOption{"--tolerance", "SECONDS",
                                         tr("How late a move may be (1)")};

/// The words of `line`, which is a file's path or a command line.
[[nodiscard]] std::vector<std::string> read_engine_command(const Invocation& call,
                                                           const std::string& line);
/// Refuses at once a program that cannot be run at all, which is a slip and not the engine's
/// fault. `refusal` has the placeholders `program` and `cause`.
void require_runnable(const Invocation& call, const std::vector<std::string>& command,
                      const text::Message& refusal);
/// Makes the folder that `INFO folder` names. Empty, after a warning, if it cannot.
[[nodiscard]] std::string prepare_engine_folder(const Invocation& call);

}  // namespace inarow::app
