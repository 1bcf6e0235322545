#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <vector>

#include "base/result.hpp"
#include "coach/puzzle.hpp"

namespace inarow::coach {

struct PuzzleFilter {
  std::optional<Rule> rule;
  /// Only "win in" this many.
  std::optional<int> moves;
  std::optional<PuzzleKind> kind;
  std::optional<int> grade;
  /// Only those from the player's games, and only those that were failed when last tried.
  bool own = false;
  bool failed = false;
};

struct PuzzleTally {
  int total = 0;
  /// By the last attempt at each.
  int solved = 0;
  int failed = 0;
  /// How many of the total come from the player's games.
  int own = 0;
};

struct BookError {
  enum class Cause { kCannotRead, kCannotWrite, kDamaged, kNewerVersion };

  Cause cause = Cause::kDamaged;
  std::filesystem::path file;
  /// With the first two causes.
  std::error_code code;
  /// With kDamaged, from 1.
  int line = 0;
};

/// The player's own puzzles, how each attempt at any puzzle went, and how far each lesson has got.
/// A plain value.
class PuzzleBook {
 public:
  /// A failed puzzle that is due, else a new one from the player's games, else a new built-in one
  /// of about the player's level, else the one tried longest ago. Empty only if none matches.
  /// It changes only when the book does.
  [[nodiscard]] std::optional<Puzzle> next(const PuzzleFilter& filter = {}) const;
  [[nodiscard]] PuzzleTally tally(const PuzzleFilter& filter = {}) const;
  [[nodiscard]] bool is_own(const Puzzle& puzzle) const;
  /// The player's own first. They last as long as the book is unchanged.
  [[nodiscard]] std::vector<const Puzzle*> matching(const PuzzleFilter& filter) const;
  /// By the last attempt; empty if there was none.
  [[nodiscard]] std::optional<bool> was_solved(const Puzzle& puzzle) const;

  /// Of the wins, rising.
  [[nodiscard]] std::vector<int> lengths() const;
  /// How many of the lesson's boards are done, from its first on.
  [[nodiscard]] int boards_done(std::string_view lesson) const;

  /// Once for each attempt. A wrong move or a shown solution counts as not solved.
  void record(const Puzzle& puzzle, bool solved);
  /// Sends it to the back of the queue, and changes no result.
  void skip(const Puzzle& puzzle);
  /// One of the player's own.
  void remove(const Puzzle& puzzle);
  /// It never lowers what was done before.
  void record_lesson(std::string_view lesson, int boards);
  /// Returns how many were new.
  int add(std::span<const Puzzle> puzzles);
  /// Takes in the progress made on another device. What was solved on either stays solved.
  void merge(const PuzzleBook& other);

  [[nodiscard]] std::string write() const;
  [[nodiscard]] static Result<PuzzleBook, BookError> read(std::string_view text);
  bool operator==(const PuzzleBook&) const = default;

 private:
  struct Attempt {
    /// Counts all attempts, from 1.
    int number = 0;
    /// Empty if it has only been skipped.
    std::optional<bool> solved;

    bool operator==(const Attempt&) const = default;
  };

  [[nodiscard]] bool matches(const Puzzle& puzzle, const PuzzleFilter& filter) const;
  Attempt& new_attempt(const Puzzle& puzzle);
  [[nodiscard]] bool read_line(std::string_view line);

  std::vector<Puzzle> own_;
  /// By puzzle id.
  std::map<std::string, Attempt> last_attempts_;
  std::map<std::string, int, std::less<>> lessons_;
  int attempts_ = 0;
  /// Rises with each solved puzzle and falls with each failed one.
  int skill_ = 0;
};

}  // namespace inarow::coach
