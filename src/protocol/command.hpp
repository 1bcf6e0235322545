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
  kYxSearchDefend,
  kYxBalanceOne,
  kYxBalanceTwo,
  kYxBlock,
  kYxBlockUndo,
  kYxBlockReset,
  kYxBlockPath,
  kYxBlockPathUndo,
  kYxBlockPathReset,
  kYxSwap2Open,
  kYxSwap2AfterThree,
  kYxSwap2AfterFive,
  kYxSoosorvOpen,
  kYxSoosorvAfterThree,
  kYxSoosorvFourth,
  kYxSoosorvAfterFour,
  kYxSoosorvOffer,
  kYxSoosorvKeep,
  /// Any of the commands for a database, which inarow's engine does not have.
  kYxDatabase,
  /// A known command, wrongly written.
  kMalformed,
  kUnknown,
};

/// The third field of a BOARD line. A dead stone is out of play in a continuous game.
enum class Owner { kEngine = 1, kOpponent = 2, kDead = 3 };

struct Entry {
  Point point;
  /// Only in BOARD and YXBOARD.
  Owner owner = Owner::kEngine;

  bool operator==(const Entry&) const = default;
};

struct Command {
  Verb verb = Verb::kUnknown;
  /// With TURN, TAKEBACK and PLAY. With kStart, how many values x and y each take.
  Point point;
  /// With a command whose points run up to DONE.
  std::vector<Entry> entries;
  /// The number after the keyword, as in YXNBEST 3.
  int count = 0;
  /// With INFO, in lower case.
  std::string key;
  /// INFO's value, or what is wrong with a malformed or unknown command.
  std::string text;
  /// With kStart: it has the two numbers that only Yixin-Board sends.
  bool from_yixin = false;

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
  enum class Skipping { kNothing, kFileName, kQuotedComment, kBareComment };

  [[nodiscard]] std::vector<Command> read_command_line(std::string_view line);
  [[nodiscard]] std::vector<Command> skip_quoted(std::string_view text);
  void add_to_block(std::string_view line);

  std::optional<Command> block_;
  /// Users' text, which must never be taken for a command.
  Skipping skipping_ = Skipping::kNothing;
};

}  // namespace inarow::protocol
