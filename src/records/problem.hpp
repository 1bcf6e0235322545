#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "rules/notation.hpp"
#include "rules/position.hpp"

namespace inarow::records {

enum class Cause {
  // Past a limit.
  kFileTooLarge,
  kNestedTooDeeply,
  kTooManyGames,
  kTooManyItems,
  kLineTooLong,
  // The text cannot be read. `excerpt` is the part at fault.
  kNoGame,
  kUnknownCharset,
  kCutShort,
  kUnexpectedText,
  kNotAMove,
  kBadValue,
  kBadMoveNumber,
  kBareNumbers,
  kNotXy,
  kLetterI,
  kLinkWithoutMoves,
  kStoneLists,
  kRaggedDiagram,
  kBadXml,
  kBadGzip,
  kBadBoardSize,
  kBadLineLength,
  // The game breaks the rules. `excerpt` names the point.
  kIllegalMove,
  kOutOfTurn,
  kIllegalSetUp,
  // Only ever warnings.
  kSkippedLine,
  kUnknownRule,
  kReadAsOpenings,
  kReadAsOneGame,
  kReadAsOffsets,
  kGuessedSize,
  kAssumedRule,
  kUnclaimedFoul,
  kUnsureCharset,
  kMaybeWithoutI,
  kMovesBesideDiagram,
};

/// A limit bars the whole file, whereas any other fault bars one game.
[[nodiscard]] constexpr bool is_past_limit(Cause cause) { return cause <= Cause::kLineTooLong; }

/// An error or a warning about a record. text/records_text.hpp puts it into words.
struct Problem {
  Cause cause;
  /// Each counts from 1, and is 0 where it does not apply. `game` is 0 in a file of one game.
  std::size_t game = 0;
  std::size_t line = 0;
  std::size_t move = 0;
  std::string excerpt;
  /// With kIllegalMove, kIllegalSetUp, kUnclaimedFoul, kGuessedSize and kAssumedRule.
  RuleSet rules;
  MoveError refusal{};
  /// With kBadBoardSize and kBadLineLength.
  BoardSize size{};
  int k = 0;
  /// The fault is in the last move, and the game was loaded without it.
  bool move_dropped = false;
};

/// The first few characters of the first line of `text`, safe to show.
[[nodiscard]] std::string excerpt_of(std::string_view text);

}  // namespace inarow::records
