#pragma once

#include <string_view>
#include <vector>

#include "text/message.hpp"

namespace inarow::app {

class Invocation;

/// Whether the build has the full-screen game. Code that calls it stands under `if constexpr`.
inline constexpr bool kHasTerminal = INAROW_TERMINAL;
inline constexpr text::Message kTerminalLeftOut =
    tr("the full-screen game was left out of this build (INAROW_TERMINAL), so here is the "
       "line-by-line one");

struct Option {
  /// With its dashes.
  std::string_view name;
  /// How help shows the value, such as `N`. Empty for a flag that takes none.
  std::string_view value;
  text::Message help;
};

struct Command {
  std::string_view name;
  /// How help shows the operands, such as `[POSITION]`. Empty if the command takes none.
  std::string_view operands;
  text::Message summary;
  /// Besides --lang and --help, which every command takes.
  std::vector<Option> options;
  /// Each without the leading `inarow`.
  std::vector<std::string_view> examples;
  /// Returns the exit status, or throws UsageError. Null if the build left the command out, and
  /// the summary then says so.
  int (*run)(const Invocation&);
};

/// In the order that help lists them.
[[nodiscard]] std::vector<Command> all_commands();

}  // namespace inarow::app
