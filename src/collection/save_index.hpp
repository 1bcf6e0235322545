#pragma once

#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "collection/fault.hpp"
#include "collection/query.hpp"

namespace inarow::collection {

class Database;

/// What a list shows of a saved game. `play` gives the numbers their meaning.
struct SaveFacts {
  static constexpr int kUnfinished = 0;
  /// A save that no list shows.
  static constexpr int kUnlisted = -1;

  std::string id;
  std::string started;
  int level = 0;
  int outcome = kUnlisted;
};

struct ReadSave {
  SaveFacts facts;
  Entry entry;
};

struct IndexedSave {
  /// Of its file.
  std::string name;
  SaveFacts facts;
  MainLine line;
};

struct SaveTotal {
  RuleSet rules;
  int level = 0;
  int outcome = 0;
  int games = 0;
};

/// How closely the index is compared with the folder before it answers. A glance sees every file
/// that has been added, removed or replaced. In a folder of thousands it may miss one that was
/// overwritten in place, unless that is among the last played or opened.
enum class Check { kGlance, kEveryFile };

struct SaveRange {
  Check check = Check::kGlance;
  bool only_unfinished = false;
  int offset = 0;
  int limit = std::numeric_limits<int>::max();
};

struct SaveList {
  /// The last played first.
  std::vector<IndexedSave> saves;
  /// Of all the saves, whatever the range.
  std::vector<SaveTotal> totals;
  /// The names of the files that cannot be read, the last changed first.
  std::vector<std::string> damaged;
};

/// An index of a folder of SGF files, which remain the only truth. One that is damaged or of
/// another version is made anew, and one that cannot be written is kept in memory. So what fails is
/// the folder. One thread uses it.
class SaveIndex {
 public:
  /// Gives nothing for a file that cannot be read.
  using Reader = std::function<std::optional<ReadSave>(const std::filesystem::path&)>;
  /// Up to this many saves, every check is of every file.
  static constexpr int kFewSaves = 2000;

  /// With an empty `file`, it is kept in memory.
  SaveIndex(std::filesystem::path folder, std::filesystem::path file, Reader read);
  ~SaveIndex();

  [[nodiscard]] Result<SaveList, Fault> list(const SaveRange& range);
  /// The name of its file, or nothing. A glance then watches that file, as it may be played on.
  [[nodiscard]] std::optional<std::string> open(std::string_view id);
  [[nodiscard]] Result<Found, Fault> find(const Query& query, Check check);
  /// Reads every file again.
  [[nodiscard]] Result<void, Fault> rebuild();

 private:
  /// Gives `work` the database and the names of the damaged files.
  using Work = std::function<void(Database&, std::vector<std::string>)>;

  [[nodiscard]] Result<void, Fault> use(Check check, const Work& work);

  std::filesystem::path folder_;
  std::filesystem::path file_;
  Reader read_;
  std::unique_ptr<Database> in_memory_;
};

}  // namespace inarow::collection
