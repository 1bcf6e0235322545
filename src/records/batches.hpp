#pragma once

#include <memory>
#include <string>

#include "records/read.hpp"

namespace inarow::records {

/// The games of a file, some at a time, so that a large database is never all in memory as records.
class Batches {
 public:
  virtual ~Batches() = default;

  [[nodiscard]] bool is_done() const { return progress() >= 1; }
  /// How much has been read, from 0 to 1.
  [[nodiscard]] virtual double progress() const = 0;
  /// Every game in it may be unreadable. Lines count from the start of the file, and games from
  /// that of the batch. After a failure there are no more.
  [[nodiscard]] virtual Result<Collection, Problem> next() = 0;
};

/// Reads what read_records does. The file may not unpack to more than `most_bytes`. For SGF,
/// RenjuNet's XML and lists of one game a line, the limits on games and items hold for each batch
/// alone.
[[nodiscard]] Result<std::unique_ptr<Batches>, Problem> read_in_batches(std::string bytes,
                                                                        const ReadOptions& options,
                                                                        std::size_t most_bytes);

}  // namespace inarow::records
