#pragma once

#include <string>

#include "play/command_error.hpp"
#include "play/file_error.hpp"
#include "play/views.hpp"
#include "text/message.hpp"

// Words for a game in progress, the same in every front end. None ends with a full stop.
namespace inarow::text {

/// "You", "Computer", "Player 1" or "Player 2".
[[nodiscard]] std::string seat_name(Language language, const play::Setup& setup, play::Seat seat);
/// The same, unless the save names the player.
[[nodiscard]] std::string seat_name(Language language, const play::GameView& view, play::Seat seat);
/// "level 4 (Casual)".
[[nodiscard]] std::string level_title(Language language, const RuleSet& rules, int level);
/// The level, or "two players".
[[nodiscard]] std::string opponent_title(Language language, const play::Setup& setup);
/// What wins, such as "Exactly 5 in a row wins".
[[nodiscard]] std::string rule_summary(Language language, const RuleSet& rules);
/// `4:07` or `1:02:03`. Time left is rounded up, so that 0:00 means a fallen flag.
[[nodiscard]] std::string clock_text(const play::Setup& setup, Milliseconds time);

/// "Your move", "Player 2 to move", "Player 2 to choose" or "Computer is thinking".
[[nodiscard]] std::string turn_text(Language language, const play::GameView& view);
/// What a person is asked for beyond a plain move: a step of the opening, or the answer to an offer
/// of a draw. Otherwise empty.
[[nodiscard]] std::string prompt_text(Language language, const play::GameView& view);
/// "take Black", "swap to White" or "add two stones".
[[nodiscard]] std::string choice_name(Language language, const play::Game& game,
                                      play::ActionKind choice);

/// "You win", "Computer wins", "Player 1 wins" or "Draw", for a game that is over.
[[nodiscard]] std::string result_headline(Language language, const play::Game& game);
/// Why it ended so.
[[nodiscard]] std::string result_reason(Language language, const play::Game& game);
/// "Black wins by resignation" for SGF's `B+R`. What it does not know stays as it is.
[[nodiscard]] std::string recorded_result(Language language, const RuleSet& rules,
                                          std::string_view value);
/// Offers `level` after a run of results at the game's own.
[[nodiscard]] std::string suggestion_text(Language language, const play::Setup& setup, int level);

/// What needs saying beyond the stone on the board: a choice, a pass, a line that does not count,
/// or the computer's idea. Otherwise empty.
[[nodiscard]] std::string describe(Language language, const play::Setup& setup,
                                   const play::Acted& acted);
[[nodiscard]] std::string describe(Language language, const play::NotSaved& warning);
/// For a file that the player asked for.
[[nodiscard]] std::string cannot_save(Language language, const play::NotSaved& fault);
/// The last word on a game that never reached the disk, with the moves to bring it back by.
[[nodiscard]] std::string lost_game(Language language, const play::Game& game,
                                    const play::NotSaved& fault);
/// `point` is spelt as the user knows it.
[[nodiscard]] std::string describe(Language language, const RuleSet& rules,
                                   const play::CommandError& error, std::string_view point = {});

inline constexpr Message kSavedAgain = tr("Saving works again, and nothing was lost");
inline constexpr Message kLanguageNeedsUtf8 =
    tr("This terminal's charset has only English; set LANG=C.UTF-8 for other languages");

}  // namespace inarow::text
