#pragma once

#include <span>
#include <string>
#include <vector>

#include "play/backup.hpp"
#include "play/results.hpp"
#include "play/store.hpp"
#include "text/message.hpp"

namespace inarow::text {

/// Names the file and the cause. One line that is safe to show.
[[nodiscard]] std::string describe(Language language, const play::DamagedFile& file);
[[nodiscard]] std::string cannot_open(Language language, const play::DamagedFile& file);
[[nodiscard]] std::string describe(Language language, const play::BackupError& error);
[[nodiscard]] std::string describe(Language language, const play::Restored& restored);

/// Tables as aligned lines, the first of which is the heading. Games are numbered from 1.
[[nodiscard]] std::vector<std::string> games_table(Language language,
                                                   std::span<const play::SavedGame> games);
[[nodiscard]] std::vector<std::string> tally_table(Language language,
                                                   std::span<const play::Tally> tallies);

inline constexpr Message kNoSavedGames = tr("No games are saved yet");

}  // namespace inarow::text
