#include "play/study_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/checksummed_file.hpp"
#include "os/files.hpp"
#include "os/local_time.hpp"
#include "play/store.hpp"
#include "records/limits.hpp"
#include "records/sgf.hpp"

namespace inarow::play {
namespace {

/// Nodes and values. Up to here, writing the whole tree takes a few milliseconds.
constexpr std::size_t kLargestRewritten = 20'000;
/// The note is written whole each time, so it must stay small.
constexpr std::size_t kMostNotedChanges = 5'000;

/// Applies `rename` to each id in the change.
template <class Rename>
void rename_nodes(tree::Change& change, const Rename& rename) {
  std::visit([&](auto& any) { rename(any.node); }, change);
  if (auto* add = std::get_if<tree::AddNode>(&change)) rename(add->parent);
  auto* attach = std::get_if<tree::Attach>(&change);
  if (attach != nullptr && attach->after != tree::kNoNode) rename(attach->after);
}

}  // namespace

StudyFile::StudyFile(const std::filesystem::path& folder, std::string name)
    : path_(fresh_sgf_path(folder)), note_{std::move(name)} {}

std::string StudyFile::id_of(const std::filesystem::path& sgf) {
  return fmt::format("{:016x}", checksum(sgf.filename().string()));
}

Result<LoadedStudy, DamagedFile> StudyFile::open(const std::filesystem::path& sgf) {
  const auto note_bytes = os::read_file(note_path(sgf), records::kMaxFileBytes);
  if (!note_bytes) return failure(DamagedFile{note_path(sgf), note_bytes.error()});
  auto note = read_study_note(*note_bytes);
  if (!note) return failure(DamagedFile{note_path(sgf), note.error()});
  const auto bytes = os::read_file(sgf, records::kMaxFileBytes);
  if (!bytes) return failure(DamagedFile{sgf, bytes.error()});
  auto collection = records::read_records(*bytes);
  if (!collection) return failure(DamagedFile{sgf, collection.error()});
  if (collection->unreadable.contains(0)) {
    return failure(DamagedFile{sgf, collection->unreadable.at(0)});
  }

  LoadedStudy study{StudyFile(sgf.parent_path(), {}), std::move(collection->games.front())};
  StudyFile& file = study.file;
  file.path_ = sgf;
  file.note_ = std::move(*note);
  file.note_bytes_ = *note_bytes;
  file.shares_file_ = collection->games.size() > 1;
  file.needs_whole_ = false;
  // The SGF file is written first, so if it is not the note's it has those changes already.
  if (const auto sum = checksum(*bytes); std::exchange(file.note_.checksum, sum) != sum) {
    file.note_.changes.clear();
  }
  file.number_nodes(study.record);
  if (!file.make_noted_changes(study.record)) {
    return failure(DamagedFile{note_path(sgf), BadField{"changes"}});
  }
  return study;
}

void StudyFile::number_nodes(const records::Record& record) {
  numbers_.assign(record.node_count(), tree::kNoNode);
  next_number_ = 0;
  note_.moves = 0;
  note_.rules = record.rules();
  for (const tree::NodeId node : record.preorder()) {
    numbers_[node] = next_number_++;
    if (record.turn(node)) ++note_.moves;
  }
}

bool StudyFile::make_noted_changes(records::Record& record) {
  if (note_.changes.empty()) return true;
  auto nodes = record.preorder();
  for (tree::Change change : note_.changes) {
    if (std::holds_alternative<tree::AddNode>(change)) {
      nodes.push_back(static_cast<tree::NodeId>(record.node_count()));
      numbers_.push_back(next_number_++);
    }
    bool are_known = true;
    rename_nodes(change, [&](tree::NodeId& node) {
      are_known &= node < nodes.size();
      if (are_known) node = nodes[node];
    });
    if (!are_known || !fits(record, change)) return false;
    make(record, change);
  }
  return true;
}

bool StudyFile::note_change(tree::Change change) {
  if (std::holds_alternative<tree::AddNode>(change)) numbers_.push_back(next_number_++);
  bool are_known = true;
  rename_nodes(change, [&](tree::NodeId& node) {
    node = numbers_[node];
    are_known &= node != tree::kNoNode;
  });
  note_.changes.push_back(std::move(change));
  return are_known;
}

Result<void, NotSaved> StudyFile::save(const records::Record& record,
                                       std::span<const tree::Change> changes) {
  needs_whole_ |= record.item_count() <= kLargestRewritten ||
                  note_.changes.size() + changes.size() > kMostNotedChanges || shares_file_;
  for (const tree::Change& change : changes) needs_whole_ = needs_whole_ || !note_change(change);
  const os::WriteLock lock(path_);
  return needs_whole_ || !is_note_ours() ? write_both(record) : write_note();
}

Result<void, NotSaved> StudyFile::save_whole(const records::Record& record) {
  expect_whole();
  return save(record, {});
}

bool StudyFile::is_note_ours() const {
  return os::read_file(note_path(path_), records::kMaxFileBytes).value_or("") == note_bytes_;
}

bool StudyFile::is_another_writers() const {
  const auto bytes = os::read_file(path_, records::kMaxFileBytes);
  return !bytes || shares_file_ || checksum(*bytes) != note_.checksum || !is_note_ours();
}

Result<void, NotSaved> StudyFile::write_both(const records::Record& record) {
  needs_whole_ = true;
  const auto missing = failure(make_error_code(std::errc::no_such_file_or_directory));
  bool is_new = note_bytes_.empty() || os::read_file(path_, 0) == missing;
  if (!is_new && is_another_writers()) {
    *this = StudyFile(path_.parent_path(), note_.name + " (2)");
    is_new = true;
  }
  // An SGF file is listed only if it has a note.
  if (is_new) {
    note_.changes.clear();
    if (auto written = write_note(); !written) return written;
  }
  const std::string sgf = records::write_sgf(record);
  if (const auto written = os::replace_file(path_, sgf); !written) {
    return failure(NotSaved{path_, written.error()});
  }
  note_.checksum = checksum(sgf);
  note_.changes.clear();
  number_nodes(record);
  needs_whole_ = false;
  return write_note();
}

Result<void, NotSaved> StudyFile::write_note() {
  note_.saved = os::local_time_now();
  std::string bytes = write_study_note(note_);
  if (const auto written = os::replace_file(note_path(path_), bytes); !written) {
    return failure(NotSaved{note_path(path_), written.error()});
  }
  note_bytes_ = std::move(bytes);
  return {};
}

}  // namespace inarow::play
