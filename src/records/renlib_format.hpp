#pragma once

#include <cstddef>
#include <string_view>

#include "rules/notation.hpp"

// What the reader and the writer of RenLib libraries share.
namespace inarow::records {

inline constexpr std::string_view kRenlibMagic = "\xFFRenLib\xFF";
inline constexpr std::size_t kRenlibHeaderSize = 20;
inline constexpr BoardSize kRenlibBoard{15, 15};

enum RenlibFlag : unsigned {
  kHasLaterSibling = 0x80,
  kIsLeaf = 0x40,
  kHasOldComment = 0x20,
  kIsMarked = 0x10,
  kHasComment = 0x08,
  kIsNotAMove = 0x02,
  kHasMoreFlags = 0x01,
};

}  // namespace inarow::records
