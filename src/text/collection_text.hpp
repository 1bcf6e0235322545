#pragma once

#include <string>
#include <vector>

#include "collection/importer.hpp"
#include "text/message.hpp"

namespace inarow::text {

/// Each is one line that is safe to show.
[[nodiscard]] std::string describe(Language language, const collection::Fault& fault);
[[nodiscard]] std::string describe(Language language, const collection::ImportNote& note);
[[nodiscard]] std::string describe(Language language, const collection::ImportCount& count);
/// "12 games: Black won 6, White won 4, drawn 2".
[[nodiscard]] std::string describe(Language language, const collection::Score& score);

[[nodiscard]] std::string shelf_title(Language language, const collection::Shelf& shelf);
[[nodiscard]] std::string game_count(Language language, int games);
/// Black's score first, as `1-0`; `?` if it is not known.
[[nodiscard]] std::string end_sign(collection::GameEnd end);

/// Tables as aligned lines, the first of which is the heading.
[[nodiscard]] std::vector<std::string> next_moves_table(Language language, const Position& position,
                                                        const collection::Found& found);
[[nodiscard]] std::vector<std::string> found_games_table(Language language,
                                                         const collection::Found& found);
[[nodiscard]] std::vector<std::string> sources_table(Language language,
                                                     const collection::Contents& contents);

inline constexpr Message kEmptyCollection = tr("The collection is empty");
inline constexpr Message kYearsExpected = tr("a year, or years such as 2010-2019");
inline constexpr Message kEndsExpected = tr("black, white, draw or unknown");

}  // namespace inarow::text
