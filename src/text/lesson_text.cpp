#include "text/lesson_text.hpp"

#include <algorithm>
#include <cassert>

#include "coach/lessons.hpp"
#include "text/phrasebook.hpp"
#include "text/puzzle_text.hpp"

namespace inarow::text {
namespace {

using coach::PuzzleKind;

struct LessonWords {
  std::string_view id;
  Message title;
  Message idea;
};

constexpr LessonWords kLessonWords[] = {
    {"three-in-a-row", tr("lesson", "Three in a row"),
     tr("Get three of your marks in a line to win. The line can go across, down or slantwise.")},
    {"block", tr("lesson", "Block"),
     tr("O has two in a line and wants the third. Put your X there first!")},
    {"win-first", tr("lesson", "Win before you block"),
     tr("You both have two in a line, but it is your turn. If you can win, there is no need to "
        "block.")},
    {"fork", tr("lesson", "The fork"),
     tr("A fork is one move that makes two lines of two. O can block only one, so you win with "
        "the other.")},
    {"four-in-a-row", tr("lesson", "Four in a row"),
     tr("Now you need four in a line. Stones go where the lines of the board cross.")},
    {"five", tr("lesson", "Five in a row"),
     tr("In gomoku, five stones in a line win. Look for gaps to fill, too.")},
    {"four", tr("lesson", "The four"),
     tr("A four is one stone short of five, even with a gap in it. It must be blocked at once.")},
    {"open-three", tr("lesson", "The open three"),
     tr("An open three has room at both ends. Left alone it becomes an open four, which one stone "
        "cannot stop.")},
    {"two-threats", tr("lesson", "Four-three and double three"),
     tr("Make two threats with one stone: two open threes, or a four and an open three. Only one "
        "of them can be blocked.")},
    {"defending", tr("lesson", "Defending"),
     tr("Not every block is enough. Ask what your opponent would play next, and take the point "
        "that stops that too.")},
    {"fours", tr("lesson", "Winning by fours"),
     tr("Every four must be blocked, so you move again at once. Play one four after another, "
        "until you have two ways to make five.")},
    {"forbidden", tr("lesson", "Renju's forbidden points"),
     tr("In renju Black may not make a double three, a double four or an overline. White may play "
        "anywhere.")},
    {"win-by-foul", tr("lesson", "Winning by a foul"),
     tr("Black may not play on a forbidden point, even to block. Make a four that can be blocked "
        "only there.")},
};

const LessonWords& words_of(int lesson) {
  const auto* found =
      std::ranges::find(kLessonWords, coach::all_lessons()[lesson].id, &LessonWords::id);
  assert(found != std::end(kLessonWords));
  return *found;
}

Message task_of(const play::LessonView& view) {
  const coach::Puzzle& board = *view.puzzle;
  switch (board.kind) {
    case PuzzleKind::kWinInOne: return tr("Win with one move");
    case PuzzleKind::kDefence: return tr("Stop {other}");
    case PuzzleKind::kForbidden: return tr("Find the forbidden point");
    case PuzzleKind::kMakeFour: return tr("Make a four");
    case PuzzleKind::kMakeOpenThree: return tr("Make an open three");
    case PuzzleKind::kMakeDoubleThree: return tr("Make a double three");
    default: break;
  }
  if (view.scene.position.moves().empty()) return tr("Find the move that {other} cannot stop");
  return view.reply && view.reply->moves_left == 1 ? tr("Now finish your line") : tr("Keep going");
}

Message why_wrong(const coach::Puzzle& board, const coach::Finding& finding) {
  if (finding.refutation) return tr("Look: now {other} can win.");
  switch (board.kind) {
    case PuzzleKind::kForbidden: return tr("Black may play there.");
    case PuzzleKind::kMakeFour: return tr("That is not a four: no one stone would make it five.");
    case PuzzleKind::kMakeOpenThree:
      return tr("That is not an open three: no one stone would make it an open four.");
    case PuzzleKind::kMakeDoubleThree: return tr("That does not make two open threes at once.");
    case PuzzleKind::kWinInOne: return tr("That does not finish your line, and {other} blocks it.");
    default: return tr("That gives {other} time to defend.");
  }
}

Message praise(const play::LessonView& view) {
  if (view.board + 1 < view.board_count) return tr("Well done!");
  const bool is_all = std::ranges::count(view.finished, false) == 0;
  return is_all && view.lesson + 1 == std::ssize(view.finished) ? tr("All lessons done!")
                                                                : tr("Lesson done!");
}

std::string why_right(const Phrasebook& words, Language language, const play::LessonView& view) {
  const coach::Puzzle& board = *view.puzzle;
  const std::string other = words.player(opponent(board.position.to_move()));
  if (board.is_win()) return words.say(tr("You made a line, and won."));
  if (board.kind == PuzzleKind::kDefence) {
    return words.say(tr("You stopped {other}."), {{"other", other}});
  }
  if (board.kind == PuzzleKind::kForbidden) return describe(language, board, *view.reply);
  return words.say(tr("The ringed stones are {shape}."),
                   {{"shape", words.blow(view.reply->finding.tactic)}});
}

}  // namespace

std::string lesson_title(Language language, int lesson) {
  return say(language, words_of(lesson).title);
}

std::string lesson_place(Language language, const play::LessonView& view) {
  return say(language, tr("Lesson {lesson} of {lessons}, board {board} of {boards}"),
             {{"lesson", view.lesson + 1},
              {"lessons", view.finished.size()},
              {"board", view.board + 1},
              {"boards", view.board_count}});
}

Caption caption(Language language, const play::LessonView& view) {
  const coach::Puzzle& board = *view.puzzle;
  const Phrasebook words(language, board.position.rules());
  const auto tell = [&](const Message& message) {
    return words.say(message, {{"side", words.player(board.position.to_move())},
                               {"other", words.player(opponent(board.position.to_move()))}});
  };
  if (view.stage == play::PuzzleStage::kSolved) {
    return {tell(praise(view)), why_right(words, language, view), Tone::kGood};
  }
  if (view.stage == play::PuzzleStage::kWrong) {
    return {tell(tr("Not that one")), tell(why_wrong(board, view.reply->finding)), Tone::kBad};
  }
  Caption told{tell(task_of(view))};
  if (view.hint) {
    told.body = describe(language, *view.hint);
  } else if (view.reply && view.reply->finding.tactic.trap) {
    told.body = tell(tr("Good move! Black may not block on the cross, and had to play elsewhere."));
  } else if (!view.scene.position.moves().empty()) {
    told.body = tell(tr("Good move! {other} has answered, and it is your turn again."));
  } else {
    told.body = words.then(tell(words_of(view.lesson).idea), tell(tr("You are {side}.")));
  }
  return told;
}

}  // namespace inarow::text
