#include "app/db_add.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "app/live_text.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "collection/importer.hpp"
#include "os/files.hpp"
#include "text/collection_text.hpp"

namespace inarow::app {
namespace {

collection::ImportFile file_to_import(const std::filesystem::path& path, std::string source) {
  return {path.string(), std::move(source),
          [path] { return os::read_file(path, records::kMaxFileBytes); }};
}

/// All below it but what is hidden, in the order of their names.
void add_folder(const std::filesystem::path& folder, const std::string& source,
                std::vector<collection::ImportFile>& files) {
  std::vector<std::filesystem::directory_entry> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) entries.push_back(*entry);
  }
  if (error) files.push_back({folder.string(), source, [error] { return failure(error); }});
  std::sort(entries.begin(), entries.end());
  for (const auto& entry : entries) {
    if (entry.is_regular_file(error)) files.push_back(file_to_import(entry.path(), source));
    if (entry.is_directory(error) && !entry.is_symlink(error)) add_folder(entry, source, files);
  }
}

std::vector<collection::ImportFile> files_to_import(const Invocation& call) {
  std::vector<collection::ImportFile> files;
  for (const std::string& operand : call.operands()) {
    std::error_code ignored;
    if (operand == "-") {
      files.push_back({call.say(tr("standard input")), operand,
                       [] { return os::read_standard_input(records::kMaxFileBytes); }});
    } else if (std::filesystem::is_directory(operand, ignored)) {
      add_folder(operand, source_name(operand), files);
    } else {
      files.push_back(file_to_import(operand, source_name(operand)));
    }
  }
  return files;
}

void print_import_count(const Invocation& call, const collection::ImportCount& count) {
  if (!call.has(kJsonOption)) {
    std::cout << describe(call.language(), count) << '\n';
    return;
  }
  const nlohmann::ordered_json document{{"added", count.added},
                                        {"skipped", count.duplicates + count.faulty},
                                        {"duplicates", count.duplicates},
                                        {"unreadable", count.faulty}};
  std::cout << document.dump(2) << '\n';
}

}  // namespace

std::string source_name(const std::string& operand) {
  std::error_code error;
  auto full = std::filesystem::absolute(operand, error).lexically_normal();
  if (error || operand == "-") return operand;
  return (full.has_filename() ? full : full.parent_path()).string();
}

int add_to_collection(const Invocation& call, const collection::Collection& games) {
  if (call.operands().empty()) throw UsageError(call.say(tr("name the files or folders to add")));
  collection::Importer importer(games, files_to_import(call), record_options(call));
  bool missed_a_file = false;
  for (LiveText progress(os::Stream::kError); !importer.is_done();) {
    progress.show(fmt::format("{:3.0f}%  {}\n", 100 * importer.progress(),
                              describe(call.language(), importer.count())));
    const auto notes = importer.step();
    progress.show("");
    if (!notes) throw std::runtime_error(describe(call.language(), notes.error()));
    for (const collection::ImportNote& note : *notes) {
      call.warn(describe(call.language(), note));
      missed_a_file |= std::holds_alternative<std::error_code>(note.cause);
    }
  }
  const collection::ImportCount& count = importer.count();
  print_import_count(call, count);
  return missed_a_file || (count.faulty > 0 && count.added + count.duplicates == 0) ? 2 : 0;
}

}  // namespace inarow::app
