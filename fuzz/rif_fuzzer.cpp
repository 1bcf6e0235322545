#include "reader_fuzzer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return inarow::test::fuzz_reader(data, size, inarow::records::Format::kRif);
}
