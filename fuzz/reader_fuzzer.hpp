#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "support/record_checks.hpp"

namespace inarow::test {

/// Aborts if reading the bytes, or writing what was read, breaks a promise.
inline int fuzz_reader(const std::uint8_t* data, std::size_t size,
                       std::optional<records::Format> format) {
  const auto broken =
      check_reading({reinterpret_cast<const char*>(data), size}, {.format = format});
  if (broken.empty()) return 0;
  std::cerr << "Broken: " << broken << '\n';
  std::abort();
}

}  // namespace inarow::test
