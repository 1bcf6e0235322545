#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/point.hpp"

// What a manager says to an engine; see docs/protocol.md.
namespace inarow::protocol {

enum class Verb {
  kStart,
  kRestart,
  kBegin,
  kTurn,
  kBoard,
  kTakeback,
  kPlay,
  kSwap2Board,
  kInfo,
  kAbout,
  kEnd,
  kYxBoard,
  kYxStop,
  kYxShowForbid,
  kYxHashClear,
  kYxShowInfo,
  kYxNBest,
  /// A known command, wrongly written.
  kMalformed,
  kUnknown,
};

/// The third field of a BOARD line. A dead stone is out of play in a continuous game.
enum class Owner { kEngine = 1, kOpponent = 2, kDead = 3 };

struct Entry {
  Point point;
  /// Means nothing in SWAP2BOARD.
  Owner owner = Owner::kEngine;

  bool operator==(const Entry&) const = default;
};

struct Command {
  Verb verb = Verb::kUnknown;
  /// With TURN, TAKEBACK and PLAY. With kStart, how many values x and y each take.
  Point point;
  /// With BOARD, YXBOARD and SWAP2BOARD.
  std::vector<Entry> entries;
  /// With YXNBEST.
  int count = 0;
  /// With INFO, in lower case.
  std::string key;
  /// INFO's value, or what is wrong with a malformed or unknown command.
  std::string text;

  /// Whether the answer takes a search.
  [[nodiscard]] bool asks_for_move() const;
  bool operator==(const Command&) const = default;
};

/// In capitals, such as `TURN`.
[[nodiscard]] std::string_view keyword(Verb verb);
/// The command's lines, each with its ending.
[[nodiscard]] std::string write_command(const Command& command);

/// Turns lines into commands, some of which take several lines.
class CommandReader {
 public:
  /// The commands that `line` completes: two if it breaks into a block that lacks its DONE.
  [[nodiscard]] std::vector<Command> read(std::string_view line);

 private:
  void add_to_block(std::string_view line);

  std::optional<Command> block_;
  bool skips_file_name_ = false;
};

}  // namespace inarow::protocol
