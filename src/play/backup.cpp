#include "play/backup.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/utf8.hpp"
#include "play/puzzle_file.hpp"
#include "play/study_store.hpp"
#include "records/sgf.hpp"

namespace inarow::play {
namespace {

constexpr std::string_view kBackupKind = "inarow-backup";

struct Backup {
  std::vector<StoredFile> games;
  Settings settings;
  coach::PuzzleBook puzzles;
  std::vector<StudyText> studies;
};

/// JSON has only Unicode text, and an editor may have saved a game in another charset.
nlohmann::json stored_file_json(const StoredFile& file) {
  if (is_valid_utf8(file.bytes)) return {{"name", file.name}, {"text", file.bytes}};
  return {{"name", file.name},
          {"bytes", std::vector<unsigned char>(file.bytes.begin(), file.bytes.end())}};
}

StoredFile stored_file_from(const nlohmann::json& entry) {
  if (entry.contains("text")) return {entry.at("name"), entry.at("text")};
  const std::vector<unsigned char> bytes = entry.at("bytes");
  return {entry.at("name"), {bytes.begin(), bytes.end()}};
}

Result<Backup, BackupError> read_backup(std::string_view bytes) try {
  const auto document = nlohmann::json::parse(bytes);
  if (document.at("format").get<std::string>() != kBackupKind) return failure(NotABackup{});
  const int version = document.at("version");
  if (version > kBackupVersion) return failure(NewerFormat{version});
  const auto settings = read_settings(document.at("settings").get<std::string>());
  const auto puzzles = coach::PuzzleBook::read(document.at("puzzles").get<std::string>());
  if (!settings || !puzzles || !document.at("games").is_array()) return failure(NotABackup{});
  Backup backup{{}, *settings, *puzzles};
  for (const auto& entry : document.at("games")) backup.games.push_back(stored_file_from(entry));
  if (version < 2) return backup;
  for (const auto& entry : document.at("studies")) {
    backup.studies.push_back({entry.at("name"), entry.at("sgf")});
    if (!records::read_sgf(backup.studies.back().sgf)) return failure(NotABackup{});
  }
  return backup;
} catch (const nlohmann::json::exception&) {
  return failure(NotABackup{});
}

}  // namespace

Result<std::string, BackupError> write_backup(const std::filesystem::path& data_folder,
                                              const Settings& settings) {
  const auto games = users_games(data_folder).files();
  if (!games) return failure(games.error());
  const auto puzzles = load_puzzle_book(data_folder);
  if (!puzzles) return failure(puzzles.error());
  const auto studies = StudyStore(data_folder).texts();
  if (!studies) return failure(studies.error());
  nlohmann::json document{{"format", kBackupKind},
                          {"version", kBackupVersion},
                          {"games", nlohmann::json::array()},
                          {"studies", nlohmann::json::array()},
                          {"settings", write_settings(settings)},
                          {"puzzles", puzzles->write()}};
  for (const StoredFile& file : *games) document["games"].push_back(stored_file_json(file));
  for (const auto& [name, sgf] : *studies)
    document["studies"].push_back({{"name", name}, {"sgf", sgf}});
  return document.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Result<Restored, BackupError> restore_backup(std::string_view bytes,
                                             const std::filesystem::path& data_folder,
                                             SettingsFile& settings) {
  const auto backup = read_backup(bytes);
  if (!backup) return failure(backup.error());
  const auto added = users_games(data_folder).merge(backup->games);
  if (!added) return failure(added.error());
  const auto studies = StudyStore(data_folder).merge(backup->studies);
  if (!studies) return failure(studies.error());
  const auto book = update_puzzle_book(
      data_folder, [&](coach::PuzzleBook& puzzles) { puzzles.merge(backup->puzzles); });
  if (!book) return failure(book.error());
  if (const auto saved = settings.change([&](Settings& old) { old = backup->settings; }); !saved) {
    return failure(NotSaved{settings.path(), saved.error()});
  }
  return Restored{*added, static_cast<int>(backup->games.size()) - *added, *studies};
}

}  // namespace inarow::play
