#pragma once

#include <cstddef>

namespace inarow::os {

/// Zero-filled, page-aligned memory that costs nothing until it is touched.
class ZeroedPages {
 public:
  /// Throws std::bad_alloc.
  explicit ZeroedPages(std::size_t bytes);
  ZeroedPages(const ZeroedPages&) = delete;
  ZeroedPages& operator=(const ZeroedPages&) = delete;
  ~ZeroedPages();

  [[nodiscard]] void* data() const { return data_; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  void* data_;
  std::size_t size_;
};

}  // namespace inarow::os
