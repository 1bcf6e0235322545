#include "os/pages.hpp"

#include <cstring>
#include <new>

namespace inarow::os {
namespace {

constexpr std::align_val_t kPageAlignment{4096};

}  // namespace

// WebAssembly has no pages to map, so these cost their whole size at once.
ZeroedPages::ZeroedPages(std::size_t bytes)
    : data_(std::memset(operator new(bytes, kPageAlignment), 0, bytes)), size_(bytes) {}

ZeroedPages::~ZeroedPages() { operator delete(data_, kPageAlignment); }

}  // namespace inarow::os
