#include "text/web_text.hpp"

namespace inarow::text {
namespace {

constexpr PageLabel kPracticeLabels[] = {
    {"learn", tr("Learn to play")},
    {"learn_about", tr("Short lessons, from the very start")},
    {"lesson", tr("Lesson")},
    {"next_board", tr("in a lesson", "Next")},
    {"lets_play", tr("Play a game")},
    {"glossary", tr("Glossary")},
    {"rules", tr("Rules")},
    {"teaching", tr("Teaching mode")},
    {"gomoku9_about", tr("Five in a row on a small board")},
    {"puzzle_kind", tr("Kind of puzzle")},
    {"any_kind", tr("Any kind")},
    {"difficulty", tr("Difficulty")},
    {"any_difficulty", tr("Any difficulty")},
    {"own_puzzles", tr("From my games")},
    {"failed_puzzles", tr("Failed before")},
    {"remove_puzzle", tr("Remove this puzzle")},
    {"keep_puzzles", tr("Add the missed wins to my puzzles")},
};

}  // namespace

std::span<const PageLabel> practice_labels() { return kPracticeLabels; }

}  // namespace inarow::text
