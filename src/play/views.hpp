#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "coach/danger.hpp"
#include "coach/puzzle_book.hpp"
#include "play/game.hpp"
#include "play/jobs.hpp"
#include "play/scene.hpp"

// All that a screen needs of a game, an analysis, a review, a puzzle or a lesson, as it stood at
// one moment.
namespace inarow::play {

/// In teaching mode: a move that is held back, and what the opponent would answer.
struct Warning {
  Point move;
  coach::Blow blow;
};

struct GameView {
  Game game;
  /// Rises whenever the game changes, but not as time passes or a search deepens.
  std::uint64_t revision = 0;
  /// By seat, with the running turn counted: the time left, or without a limit the time used.
  std::array<Milliseconds, 2> clocks{};
  /// The game's position, with the marks of the hint or the opening.
  Scene scene;
  std::optional<JobProgress> thinking;
  /// The thinking is for a hint, and not for the computer's move.
  bool seeks_hint = false;
  std::optional<Hint> hint;
  /// After a run of wins or losses that this game completed.
  std::optional<int> suggested_level;
  /// Whether a past game is being stepped through, with nobody playing.
  bool replaying = false;
  /// The moves that redo would bring back.
  int moves_ahead = 0;
  /// Whether a click would place a stone.
  bool awaits_stone = false;
  /// What a person may choose now: in the opening, or in answer to the offer of a draw.
  std::vector<ActionKind> choices;
  /// The highest number that a person may name now, or 0.
  int most_number = 0;
  /// The player to act has offered a draw, and `choices` are the other's.
  bool draw_offered = false;
  /// `choices` are then to take the move back or to play it.
  std::optional<Warning> warning;
  /// Who would give the game up.
  Seat resigner = Seat::kOne;
  /// By seat, as a person has named the players in the save; mostly empty.
  std::array<std::string, 2> names;
  /// Of its save; empty while there is none.
  std::string id;
  /// Whether what is on the board is in that save.
  bool saved = false;

  /// Who the game is waiting for.
  [[nodiscard]] Seat to_answer() const {
    return draw_offered ? other(game.to_act()) : game.to_act();
  }
  [[nodiscard]] bool is_short_of_time(Seat seat) const {
    return game.setup().clock && clocks[index_of(seat)] < std::chrono::seconds(10);
  }
};

/// Something was done in the game, as opposed to redone.
struct Acted {
  Action action;
  opponents::Idea idea = opponents::Idea::kNone;
  /// kOverline or kBlocked if the move made a line that looks like a win but is none.
  RunVerdict run = RunVerdict::kTooShort;
  /// What the opening had asked for.
  Ask asked = Ask::kPlay;
  /// A pass for want of a legal point.
  bool forced = false;
};

/// What an analysis is showing.
enum class Tool {
  /// The best moves.
  kLines,
  /// "Why not here?"
  kQuestion,
  /// The verdict on every legal move.
  kDefences,
  /// The opponent's forced win after a pass.
  kThreat,
  /// A forced win of either side, against the player's defences.
  kProof,
};

struct AnalysisView {
  static constexpr int kUsualLines = 4;
  static constexpr int kMostLines = 9;

  Scene scene;
  /// The best moves so far. It has no lines at first, nor in a finished game or with another tool.
  engine::Analysis analysis;
  std::optional<JobProgress> thinking;
  /// The point that the coach is judging.
  std::optional<Point> asked;
  /// The answer to "why not here?".
  std::optional<coach::Finding> finding;
  /// Moves and changes to the set-up: how many are on the board, and how many with those undone.
  /// With any tool but kLines and kDefences they count along `walk` instead.
  int step = 0;
  int steps = 0;
  Tool tool = Tool::kLines;
  Walk walk;
  coach::Defences defences;
  /// With kThreat and kProof, once the solver has answered; it is of the walk's start.
  std::optional<engine::prove::Proof> proof;
  /// How many best moves are asked for.
  int lines = kUsualLines;
};

/// What a review is showing.
enum class Focus {
  /// The game after `ply` moves.
  kGame,
  /// A lesson, from the position before its move.
  kLesson,
  kWhyNot,
  /// A lesson's position, with the answer hidden.
  kRetry,
};

/// Which of a finding's lines is being stepped through.
enum class Branch { kPlayed, kBetter };

struct ReviewView {
  Game game;
  Scene scene;
  /// Empty until the review is done; `thinking` has its progress.
  std::shared_ptr<const coach::Review> review;
  std::optional<JobProgress> thinking;
  /// The turning points, in their order, and then the other missed wins.
  std::vector<coach::TurningPoint> lessons;
  /// How many of the missed wins were new to the puzzle book, or why they could not be added.
  int new_puzzles = 0;
  /// In a game that was played elsewhere: how many could be added, on request.
  int offered_puzzles = 0;
  std::optional<coach::BookError> book_error;

  Focus focus = Focus::kGame;
  /// Where in the game, and so in the graph: how many of its moves lie before what is shown.
  int ply = 0;
  /// With kLesson and kRetry, and with a kWhyNot that was asked from one.
  std::optional<int> lesson;
  /// With kLesson, and with kWhyNot once it is answered.
  std::optional<coach::Finding> finding;
  /// With kRetry, once a move has been judged.
  std::optional<coach::Retry> retry;
  /// The line to step through; it is empty with kGame.
  Walk walk;
  Branch branch = Branch::kPlayed;
};

enum class PuzzleStage {
  kSolving,
  kSolved,
  /// The last move was no answer; `walk` is that move and its refutation.
  kWrong,
  /// `walk` is the solution.
  kShown,
};

struct AttemptView {
  /// Empty only if no puzzle matches the filter. Do not show its solution.
  std::optional<coach::Puzzle> puzzle;
  PuzzleStage stage = PuzzleStage::kSolving;
  Scene scene;
  /// The line to step through; it is empty while solving.
  Walk walk;
  std::optional<JobProgress> thinking;
  /// To the player's last move. Its defence is already on the board.
  std::optional<coach::PuzzleReply> reply;
  std::optional<Hint> hint;
};

struct PuzzleView : AttemptView {
  /// It comes from one of the player's games.
  bool own = false;
  /// It has been recorded as not solved, and will come back.
  bool failed = false;
  coach::PuzzleFilter filter;
  coach::PuzzleTally tally;
  /// Those that the filter can ask for.
  std::vector<int> lengths;
  /// Why progress is not being saved.
  std::optional<coach::BookError> book_error;
};

struct LessonView : AttemptView {
  /// Among coach::all_lessons(), and among that lesson's boards; from 0.
  int lesson = 0;
  int board = 0;
  int board_count = 0;
  /// By lesson.
  std::vector<bool> finished;
  std::optional<coach::BookError> book_error;
};

}  // namespace inarow::play
