#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "collection/collection.hpp"
#include "records/batches.hpp"
#include "records/limits.hpp"

namespace inarow::collection {

struct ImportFile {
  /// As messages name it.
  std::string name;
  /// What the collection lists its games under.
  std::string source;
  /// Called once, when its turn comes.
  std::function<Result<std::string, std::error_code>()> read;
};

/// A record with neither moves nor stones.
struct EmptyGame {
  /// From 1, or 0 in a file of one game.
  std::size_t number = 0;
};

/// Why a file or a game was skipped, or what may be wrong with one that was not.
struct ImportNote {
  std::string file;
  std::variant<records::Problem, std::error_code, EmptyGame> cause;
  bool skipped = true;
};

struct ImportCount {
  int added = 0;
  int duplicates = 0;
  /// Games that cannot be read. A file in which none is found counts as one.
  int faulty = 0;
};

/// Adds files to a collection a step at a time. Each step is kept whole or not at all, so an import
/// may be dropped anywhere, and the same files added again to finish it.
class Importer {
 public:
  /// No file may unpack to more than `most_bytes`.
  Importer(Collection collection, std::vector<ImportFile> files, records::ReadOptions options,
           std::size_t most_bytes = records::kMaxFileBytes);

  [[nodiscard]] bool is_done() const { return file_ == files_.size(); }
  /// Adds a few thousand games. After a fault it can do no more.
  [[nodiscard]] Result<std::vector<ImportNote>, Fault> step();
  [[nodiscard]] const ImportCount& count() const { return count_; }
  /// From 0 to 1, each file counting the same.
  [[nodiscard]] double progress() const;

 private:
  void open_file();
  void read_batch();
  void take_game();
  void next_file();
  void note(decltype(ImportNote::cause) cause, bool skipped);

  Collection collection_;
  std::vector<ImportFile> files_;
  records::ReadOptions options_;
  std::size_t most_bytes_;
  ImportCount count_;

  std::size_t file_ = 0;
  std::unique_ptr<records::Batches> batches_;
  records::Collection batch_;
  /// How many games of the batch, and of the file, have been taken.
  std::size_t taken_ = 0;
  std::size_t number_ = 0;
  /// The file's progress before this batch.
  double progress_before_ = 0;

  /// Of this step.
  std::vector<NewGame> games_;
  std::size_t items_ = 0;
  std::vector<ImportNote> notes_;
};

}  // namespace inarow::collection
