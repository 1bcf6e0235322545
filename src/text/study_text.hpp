#pragma once

#include <string>
#include <vector>

#include "coach/answer.hpp"
#include "coach/puzzle_book.hpp"
#include "coach/review.hpp"
#include "records/record.hpp"
#include "text/message.hpp"

// The coach's words. Unless said otherwise each function gives whole sentences on one line.
namespace inarow::text {

/// "j9 ignores the open three h8-j8; g8 or k8 seems to hold."
[[nodiscard]] std::string describe(Language language, const coach::Finding& finding);
/// "Move 12, White j9: lost the game (proven)", without a full stop.
[[nodiscard]] std::string heading(Language language, const coach::TurningPoint& point);
/// Who won and where the game was decided, or that no mistake was found; and if time ran short.
[[nodiscard]] std::string summary(Language language, const coach::Review& review);
/// The task in "try again", which gives nothing away: "White to move: look for a defence."
[[nodiscard]] std::string retry_prompt(Language language, const coach::Finding& mistake);
/// Says why a move is accepted or not, without naming a better one.
[[nodiscard]] std::string describe(Language language, const coach::Retry& retry);

/// Black's win rate as rows of text, `columns` wide at most, with axes and the turning points
/// marked by their numbers. It has `height` rows of bars and three more.
[[nodiscard]] std::vector<std::string> win_rate_graph(Language language,
                                                      const coach::Review& review, int columns,
                                                      int height, bool ascii = false);
/// `record` with the review's comments, marks and variations; records::write_sgf exports it.
/// Its main line must end in the reviewed game, as that of records::Record::of(review.game) does.
[[nodiscard]] records::Record annotated(Language language, const coach::Review& review,
                                        records::Record record);

[[nodiscard]] std::string describe(Language language, const coach::Hint& hint,
                                   coach::HintStep step);

/// Of a move that the solver has judged. It never gives the solution away.
[[nodiscard]] std::string describe(Language language, const coach::PuzzleReply& reply);
/// "12 of 320 solved, 2 to try again", without a full stop.
[[nodiscard]] std::string describe(Language language, const coach::PuzzleTally& tally);
/// Without a full stop.
[[nodiscard]] std::string describe(Language language, const coach::BookError& error);

}  // namespace inarow::text
