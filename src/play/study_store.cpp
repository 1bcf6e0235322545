#include "play/study_store.hpp"

#include <algorithm>

#include "os/files.hpp"
#include "records/limits.hpp"
#include "records/sgf.hpp"

namespace inarow::play {
namespace {

Result<StudyText, DamagedFile> text_of(const ListedStudy& listed) {
  return StudyFile::open(listed.path).map([](const LoadedStudy& study) {
    return StudyText{study.file.name(), write_sgf(study.record)};
  });
}

}  // namespace

const ListedStudy* StudyListing::find(std::string_view id) const {
  const auto found = std::ranges::find(studies, id, &ListedStudy::id);
  return found == studies.end() ? nullptr : &*found;
}

std::string StudyListing::free_name(const std::string& name, std::string_view id) const {
  std::string tried = name;
  const auto has_it = [&](const ListedStudy& study) {
    return study.id != id && study.note.name == tried;
  };
  for (int number = 2; std::ranges::any_of(studies, has_it); ++number) {
    tried = name + " (" + std::to_string(number) + ")";
  }
  return tried;
}

StudyListing StudyStore::list() const {
  StudyListing listing;
  auto files = os::list_files(folder_);
  if (!files) return {.damaged = {{folder_, files.error()}}};
  std::ranges::stable_sort(*files, std::greater{}, &os::ListedFile::modified);
  for (const os::ListedFile& file : *files) {
    auto sgf = std::filesystem::path(file.path).replace_extension(".sgf");
    if (file.path != StudyFile::note_path(sgf) ||
        std::ranges::count(*files, sgf, &os::ListedFile::path) == 0) {
      continue;
    }
    const auto bytes = os::read_file(file.path, records::kMaxFileBytes);
    auto note = bytes ? read_study_note(*bytes) : failure(FileError(bytes.error()));
    if (!note) {
      listing.damaged.push_back({file.path, note.error()});
      continue;
    }
    note->changes.clear();
    listing.studies.push_back({StudyFile::id_of(sgf), std::move(sgf), std::move(*note)});
  }
  return listing;
}

Result<void, NotSaved> StudyStore::remove(const ListedStudy& study) {
  for (const auto& path : {study.path, StudyFile::note_path(study.path)}) {
    if (const auto removed = os::remove_file(path); !removed) {
      return failure(NotSaved{path, removed.error()});
    }
  }
  return {};
}

Result<std::vector<StudyText>, DamagedFile> StudyStore::texts() const {
  const StudyListing listing = list();
  if (!listing.damaged.empty()) return failure(listing.damaged.front());
  std::vector<StudyText> texts;
  for (const ListedStudy& listed : listing.studies) {
    auto text = text_of(listed);
    if (!text) return failure(text.error());
    texts.push_back(std::move(*text));
  }
  std::ranges::reverse(texts);
  return texts;
}

Result<int, NotSaved> StudyStore::merge(std::span<const StudyText> others) const {
  const StudyListing listing = list();
  int added = 0;
  for (const StudyText& other : others) {
    const auto collection = records::read_sgf(other.sgf);
    if (!collection) {
      return failure(NotSaved{folder_, make_error_code(std::errc::illegal_byte_sequence)});
    }
    const records::Record& record = collection->games.front();
    const auto is_same = [&](const ListedStudy& listed) {
      return listed.note.name == other.name &&
             text_of(listed).value_or(StudyText{}).sgf == write_sgf(record);
    };
    if (std::ranges::any_of(listing.studies, is_same)) continue;
    if (auto saved = StudyFile(folder_, other.name).save_whole(record); !saved) {
      return failure(saved.error());
    }
    ++added;
  }
  return added;
}

}  // namespace inarow::play
