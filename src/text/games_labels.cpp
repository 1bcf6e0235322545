#include "text/collection_text.hpp"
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
    {"more_games", tr("Show more")},

    {"collection", tr("Game collection")},
    {"collection_about", tr("Add master games, and look up any position")},
    {"collection_empty", kEmptyCollection},
    {"collection_help",
     tr("Choose or drop any number of records: SGF, psq, RenLib, lists of moves, or your own "
        "download of the RenjuNet database. They stay on this device.")},
    {"add_games", tr("Add games")},
    {"adding_games", tr("Adding games…")},
    {"stop_adding", tr("Stop")},
    {"added_count", tr("Games added: {added}; already there: {known}; unreadable: {faulty}.")},
    {"adding_stopped", tr("Stopped early. Add the same files again to go on.")},
    {"more_notes", tr("Notes not shown: {count}")},
    {"file_too_large", tr("{name} was skipped: the page takes at most {most} MB in one file")},
    {"file_unreadable", tr("{name} was skipped: it cannot be read")},
    {"not_kept",
     tr("The browser could not store the collection, so the last change is undone. Its storage "
        "may be full or refused, or another tab has just changed the collection.")},
    {"added_from", tr("Added from")},
    {"remove_source", tr("Remove")},
    {"remove_sources", tr("Remove all")},
    {"remove_surely", tr("Really remove?")},

    {"explorer", tr("Explorer")},
    {"explore", tr("Explore")},
    {"explored_games", tr("Which games")},
    {"collected_games", tr("of games", "Collection")},
    {"own_games", tr("My games")},
    {"explorer_filter", tr("Filter")},
    {"filter_player", tr("name of a", "Player")},
    {"filter_event", tr("Event")},
    {"filter_years", tr("Year")},
    {"filter_result", tr("Result")},
    {"filter_rule", tr("Only games under this rule")},
    {"filter_colour", tr("Colour")},
    {"filter_any", tr("in a filter", "Any")},
    {"filter_clear", tr("Clear the filter")},
    {"black_won", tr("Black won")},
    {"white_won", tr("White won")},
    {"drawn_game", tr("Draw")},
    {"black_scores", tr("Black scores")},
    {"white_scores", tr("White scores")},
    {"next_move", tr("next", "Move")},
    {"game_tally", tr("how many", "Games")},
    {"turn_games", tr("Turn games to match this board")},
};

}  // namespace

std::span<const PageLabel> games_labels() { return kGamesLabels; }

}  // namespace inarow::text
