#pragma once

#include <array>
#include <cstdint>

namespace inarow {

#ifdef __GNUC__
/// Two words that one vector instruction adds. GCC does not see that by itself in a running sum.
using WordPair = std::uint64_t __attribute__((vector_size(16)));
#else
struct WordPair : std::array<std::uint64_t, 2> {
  void operator+=(const WordPair& other) {
    for (const int i : {0, 1}) (*this)[i] += other[i];
  }
  void operator-=(const WordPair& other) {
    for (const int i : {0, 1}) (*this)[i] -= other[i];
  }
};
#endif

}  // namespace inarow
