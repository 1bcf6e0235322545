#pragma once

#include <span>
#include <string>
#include <vector>

#include "play/backup.hpp"
#include "play/past_games.hpp"
#include "text/message.hpp"

namespace inarow::text {

/// Names the file and the cause. One line that is safe to show.
[[nodiscard]] std::string describe(Language language, const play::DamagedFile& file);
[[nodiscard]] std::string cannot_open(Language language, const play::DamagedFile& file);
[[nodiscard]] std::string describe(Language language, const play::BackupError& error);
[[nodiscard]] std::string describe(Language language, const play::Restored& restored);

/// Of a finished game.
[[nodiscard]] std::string result_headline(Language language, const play::GameResult& result);

/// Tables as aligned lines, the first of which is the heading.
[[nodiscard]] std::vector<std::string> games_table(Language language,
                                                   std::span<const play::PastGame> games,
                                                   int first_number);
[[nodiscard]] std::vector<std::string> games_table(Language language,
                                                   std::span<const play::SavedGame> games);
[[nodiscard]] std::vector<std::string> tally_table(Language language,
                                                   std::span<const play::Tally> tallies);

inline constexpr Message kOpeningHeading = tr("its name", "Opening");
inline constexpr Message kNoSavedGames = tr("No games are saved yet");

}  // namespace inarow::text
