#pragma once

#include <cstddef>

// What one file may hold. Below these limits time and memory grow in line with the file.
namespace inarow::records {

inline constexpr std::size_t kMaxFileMegabytes = 256;
inline constexpr std::size_t kMaxFileBytes = kMaxFileMegabytes << 20;
/// Variations within variations.
inline constexpr std::size_t kMaxNesting = 100'000;
inline constexpr std::size_t kMaxGames = 1'000'000;
/// Nodes and property values, over all the games.
inline constexpr std::size_t kMaxItems = 20'000'000;
/// Bytes in a line of a text format other than SGF.
inline constexpr std::size_t kMaxLineBytes = 1'000'000;
/// Lines above the one that shows what format a text is in.
inline constexpr int kMostTitleLines = 20;

}  // namespace inarow::records
