#pragma once

#include <string>
#include <vector>

#include "records/record.hpp"
#include "study/hint.hpp"
#include "study/puzzle_book.hpp"
#include "study/review.hpp"
#include "text/message.hpp"

// The coach's words. Unless said otherwise each function gives whole sentences on one line.
namespace inarow::text {

/// "j9 ignores the open three h8-j8; g8 or k8 holds."
[[nodiscard]] std::string describe(Language language, const study::Finding& finding);
/// "Move 12, White j9: lost the game (proven)", without a full stop.
[[nodiscard]] std::string heading(Language language, const study::TurningPoint& point);
/// Who won and where the game was decided, or that no mistake was found.
[[nodiscard]] std::string summary(Language language, const study::Review& review);
/// The task in "try again", which gives nothing away: "White to move: find a move that holds."
[[nodiscard]] std::string retry_prompt(Language language, const study::Finding& mistake);
/// Says why a move is accepted or not, without naming a better one.
[[nodiscard]] std::string describe(Language language, const study::Retry& retry);

/// Black's win rate as rows of text, `columns` wide at most, with axes and the turning points
/// marked by their numbers. It has `height` rows of bars and three more.
[[nodiscard]] std::vector<std::string> win_rate_graph(Language language,
                                                      const study::Review& review, int columns,
                                                      int height, bool ascii = false);
/// `record` with the review's comments, marks and variations; records::write_sgf exports it.
/// Its main line must end in the reviewed game, as that of records::Record::of(review.game) does.
[[nodiscard]] records::Record annotated(Language language, const study::Review& review,
                                        records::Record record);

[[nodiscard]] std::string describe(Language language, const study::Hint& hint,
                                   study::HintStep step);

/// "Black to move and win in 3."
[[nodiscard]] std::string puzzle_prompt(Language language, const study::Puzzle& puzzle);
/// It never gives the solution away.
[[nodiscard]] std::string describe(Language language, const study::PuzzleReply& reply);
/// "12 of 320 solved, 2 to try again", without a full stop.
[[nodiscard]] std::string describe(Language language, const study::PuzzleTally& tally);
/// Without a full stop.
[[nodiscard]] std::string describe(Language language, const study::BookError& error);

}  // namespace inarow::text
