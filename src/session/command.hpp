#pragma once

#include <optional>
#include <string>
#include <variant>

#include "coach/puzzle_book.hpp"
#include "play/command_error.hpp"
#include "play/file_error.hpp"
#include "play/game.hpp"
#include "records/read.hpp"
#include "session/tree_command.hpp"

// All that a player can ask of a session, and why it may be refused.
namespace inarow::session {

// These put something on the board in place of whatever was there.

struct Start {
  play::Game game;
  /// The record that it was read from, whose names and comments an export keeps.
  std::optional<records::Record> source;
};
/// A game from a menu, which remembers the choice and the level.
struct StartChoice {
  play::Setup setup;
  /// A preset's id, kCustomChoice or empty.
  std::string choice;
};
/// Takes a save's id, or a view's `resume`.
struct Resume {
  std::string id;
};
struct Replay {
  std::string id;
};
/// Shows one game of a file, or of pasted text, at its last move.
struct Open {
  std::string bytes;
  records::ReadOptions options;
  /// From 1. Without one, the first that can be read.
  std::optional<int> pick;
  /// Of the file, to name a study after.
  std::string name;
  /// Unless all is replaced, Back returns to what lies under it.
  enum class Replaces { kAll, kTop, kNothing } replaces = Replaces::kAll;
};
struct Puzzles {
  coach::PuzzleFilter filter;
};
struct Learn {
  /// Among coach::all_lessons(). Without one, the first that is unfinished.
  std::optional<int> lesson;
};
struct Leave {};

// These cover what is on the board, until Back.

struct AnalysePosition {
  Position position;
  /// The tree that it lies in, if it is more than its own moves.
  std::optional<records::Record> record;
};
struct ReviewGame {
  play::Game game;
  /// Has the game as its main line, and gets the review's comments in an export.
  records::Record record;
};
struct Back {};

// The rest go to the mode on the board.

struct Place {
  Point point;
};
struct Undo {};
struct Redo {};
/// Along the game, or along the line that is shown.
struct GoTo {
  int step = 0;
};
struct Hint {};
struct Analyse {};
struct Review {};
/// From a replay or an analysis.
struct PlayOn {};

struct Choose {
  play::ActionKind choice = play::ActionKind::kTakeBlack;
};
/// How many fifth moves are to be offered.
struct NameNumber {
  int number = 1;
};
struct Pass {};
/// Between two people. The answer is a Choose.
struct OfferDraw {};
struct MoveNow {};
struct SwapSides {};
struct Resign {};
/// The same game anew. Only a level that is given here is remembered.
struct Rematch {
  std::optional<int> level;
};
/// Another game of the open record, from 1.
struct Pick {
  int number = 1;
};
/// Reads the open record again, under this game's rule.
struct SetRule {
  RuleSet game;
};

struct WhyNot {
  Point point;
};
/// The first move of one of the analysis's lines, from 0.
struct PlayLine {
  int line = 0;
};
struct SetPoint {
  Point point;
  std::optional<Side> stone;
};
struct SetToMove {
  Side side = Side::kBlack;
};
struct Clear {};
/// How many best moves an analysis shows.
struct SetLines {
  int count = 1;
};
// CloseQuestion ends each of these, as it does WhyNot.
struct ShowDefences {};
struct ShowThreat {};
struct ShowProof {};

struct ShowMove {
  int ply = 0;
};
/// From 0.
struct ShowLesson {
  int lesson = 0;
};
struct ShowPlayed {};
struct ShowBetter {};
struct TryAgain {};
struct ShowAnswer {};
struct CloseQuestion {};
/// As annotated SGF, in the user's data folder.
struct SaveReview {};
/// The missed wins of a game that was played elsewhere.
struct KeepPuzzles {};

struct ShowSolution {};
struct NextPuzzle {};
struct FilterPuzzles {
  coach::PuzzleFilter filter;
};
struct RemovePuzzle {};
/// Of a lesson.
struct NextBoard {};

using Command = std::variant<
    Leave, Start, StartChoice, Resume, Replay, Open, Puzzles, AnalysePosition, ReviewGame, Back,
    Place, Undo, Redo, GoTo, Hint, Analyse, Review, PlayOn, Choose, MoveNow, SwapSides, Resign,
    Rematch, Pick, SetRule, WhyNot, PlayLine, SetPoint, SetToMove, Clear, SetLines, ShowDefences,
    ShowThreat, ShowProof, ShowMove, ShowLesson, ShowPlayed, ShowBetter, TryAgain, ShowAnswer,
    CloseQuestion, SaveReview, ShowSolution, NextPuzzle, FilterPuzzles, NameNumber, Pass, OfferDraw,
    OpenStudy, DeleteStudy, AnalyseTree, DrillTree, GoToNode, PreviousBranch, NextBranch, Rotate,
    Mirror, Promote, DeleteBranch, SetComment, ToggleSign, UndoEdit, RedoEdit, KeepStudy, KeepLine,
    StartDrill, NextLine, Learn, NextBoard, RemovePuzzle, KeepPuzzles>;

/// A command's place in Command, which names it whatever its arguments.
template <class Kind>
inline constexpr std::size_t kIndexOf = []<class... Kinds>(std::variant<Kinds...>* /*list*/) {
  std::size_t index = 0;
  (void)((std::is_same_v<Kind, Kinds> || (++index, false)) || ...);
  return index;
}(static_cast<Command*>(nullptr));

/// The command is for a board, and none is open.
struct NoBoard {};
/// The command belongs to another mode.
struct WrongMode {};
struct NoSuchSave {};
struct NoSuchStudy {};
struct NoSuchPick {
  int game_count = 0;
};

using Error =
    std::variant<play::CommandError, NoBoard, WrongMode, NoSuchSave, NoSuchPick, play::SetupError,
                 records::Problem, play::NotSaved, NoSuchStudy, play::DamagedFile>;
using Reply = Result<void, Error>;

}  // namespace inarow::session
