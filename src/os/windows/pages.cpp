#include "os/pages.hpp"

#include <windows.h>

#include <new>

namespace inarow::os {

ZeroedPages::ZeroedPages(std::size_t bytes)
    : data_(VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE)), size_(bytes) {
  if (data_ == nullptr) throw std::bad_alloc();
}

ZeroedPages::~ZeroedPages() { VirtualFree(data_, 0, MEM_RELEASE); }

}  // namespace inarow::os
