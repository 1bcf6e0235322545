#include "reader_fuzzer.hpp"

// No format is named, so this also covers the detection of formats and charsets.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return inarow::test::fuzz_reader(data, size, std::nullopt);
}
