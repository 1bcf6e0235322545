#pragma once

#include <cstddef>
#include <set>
#include <string>

#include "base/result.hpp"
#include "records/record.hpp"

namespace inarow::records {

/// Why a record cannot be a RenLib library.
struct LibRefusal {
  enum class Cause { kBoard, kSetUp, kOutOfTurn, kOffBoard, kUnknownCharset, kNotInCharset };

  Cause cause;
  /// The moves that lead to the place, as `h8 i9`.
  std::string line;
  /// The charset, if it is at fault.
  std::string charset;
};

/// What a library has no place for, though it leaves the tree as it is.
enum class LibLoss { kHeaders, kRule, kShapes, kOtherProperties };

struct Library {
  std::string bytes;
  std::set<LibLoss> losses;
  /// Some text is outside ASCII, so its reader must know the charset.
  bool needs_charset = false;
};

/// The tree with its comments, labels and marks. What a node without a move says goes to the move
/// before it. Text is in `charset`, or without one in UTF-8.
[[nodiscard]] Result<Library, LibRefusal> write_renlib(const Record& record,
                                                       const std::string& charset = {});

}  // namespace inarow::records
