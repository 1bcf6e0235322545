#pragma once

#include <mutex>
#include <optional>

#include "collection/importer.hpp"
#include "front/json/fields.hpp"

namespace inarow::json {

[[noreturn]] void reject_fault(const collection::Fault& fault);

/// The routes under /api/collection, which list and change it. Any thread may call them.
/// The page asks for each step of an import, so it can show progress and stop, even with no server.
class Curator {
 public:
  explicit Curator(collection::Collection collection) : collection_(std::move(collection)) {}

  [[nodiscard]] static bool takes(const Request& request);
  /// Throws a RequestError.
  [[nodiscard]] Response handle(const Request& request, text::Language language);

 private:
  [[nodiscard]] Json contents(text::Language language) const;
  void begin_import(std::string_view body, const Fields& fields);
  void check_import(const Fields& fields) const;
  [[nodiscard]] Json step(text::Language language);
  void remove(const Fields& fields) const;

  collection::Collection collection_;
  std::mutex mutex_;
  /// Only the last one begun, as it may hold hundreds of megabytes.
  std::optional<collection::Importer> import_;
  int import_number_ = 0;
};

}  // namespace inarow::json
