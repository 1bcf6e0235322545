#include "text/saves_text.hpp"
#include "text/web_text.hpp"

namespace inarow::text {
namespace {

constexpr PageLabel kGamesLabels[] = {
    {"game", tr("Game")},
    {"games", tr("Games")},
    {"wins", tr("Wins")},
    {"draws", tr("Draws")},
    {"losses", tr("Losses")},
    {"player_wins", tr("Player {number} wins")},
    {"unfinished", tr("Unfinished")},
    {"replay", tr("Replay")},
    {"no_saved_games", kNoSavedGames},
};

}  // namespace

std::span<const PageLabel> games_labels() { return kGamesLabels; }

}  // namespace inarow::text
