#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>

namespace inarow::os {

inline constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;

/// Zero-filled, page-aligned memory that costs nothing until it is touched. Above a megabyte it
/// asks for huge pages, as random reads otherwise miss the TLB.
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

/// As std::make_shared, for a table of over a megabyte that is read at random.
template <class Table, class... Arguments>
[[nodiscard]] std::shared_ptr<Table> make_in_pages(const Arguments&... arguments) {
  static_assert(std::is_trivially_destructible_v<Table>);
  const auto pages = std::make_shared<ZeroedPages>(sizeof(Table));
  return {pages, new (pages->data()) Table(arguments...)};
}

}  // namespace inarow::os
