#include "os/pages.hpp"

#include <sys/mman.h>

#include <new>

namespace inarow::os {

ZeroedPages::ZeroedPages(std::size_t bytes)
    : data_(mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)),
      size_(bytes) {
  if (data_ == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  madvise(data_, bytes, MADV_HUGEPAGE);  // a hash table's random reads otherwise miss the TLB
#endif
}

ZeroedPages::~ZeroedPages() { munmap(data_, size_); }

}  // namespace inarow::os
