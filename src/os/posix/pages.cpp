#include "os/pages.hpp"

#include <sys/mman.h>

#include <cstdint>
#include <new>

namespace inarow::os {
namespace {

bool is_huge(std::size_t bytes) { return bytes > kHugePageBytes / 2; }

std::size_t mapped_size(std::size_t bytes) {
  return is_huge(bytes) ? (bytes + kHugePageBytes - 1) / kHugePageBytes * kHugePageBytes : bytes;
}

char* map_pages(std::size_t bytes) {
  void* const start =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
  return static_cast<char*>(start);
}

/// A huge page must start at a multiple of its size, so this maps one more and trims the ends.
void* map_huge_pages(std::size_t bytes) {
  char* const start = map_pages(bytes + kHugePageBytes);
  const std::size_t before = -reinterpret_cast<std::uintptr_t>(start) % kHugePageBytes;
  if (before > 0) munmap(start, before);
  munmap(start + before + bytes, kHugePageBytes - before);
#ifdef MADV_HUGEPAGE
  madvise(start + before, bytes, MADV_HUGEPAGE);
#endif
  return start + before;
}

}  // namespace

ZeroedPages::ZeroedPages(std::size_t bytes)
    : data_(is_huge(bytes) ? map_huge_pages(mapped_size(bytes)) : map_pages(bytes)), size_(bytes) {}

ZeroedPages::~ZeroedPages() { munmap(data_, mapped_size(size_)); }

}  // namespace inarow::os
