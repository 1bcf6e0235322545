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

/// The player's own puzzles, and how each attempt at any puzzle went. A plain value.
class PuzzleBook {
 public:
  /// A failed puzzle that is due, else a new one from the player's games, else a new built-in one
  /// of about the player's level, else the one tried longest ago. Empty only if none matches.
  /// It changes only after `record` or `add`.
  [[nodiscard]] std::optional<Puzzle> next(const PuzzleFilter& filter = {}) const;
  [[nodiscard]] PuzzleTally tally(const PuzzleFilter& filter = {}) const;
  [[nodiscard]] bool is_own(const Puzzle& puzzle) const;
  /// The player's own first. They last as long as the book is unchanged.
  [[nodiscard]] std::vector<const Puzzle*> matching(const PuzzleFilter& filter) const;
  /// By the last attempt; empty if there was none.
  [[nodiscard]] std::optional<bool> was_solved(const Puzzle& puzzle) const;

  /// Once for each attempt. A wrong move, a shown solution or a skip counts as not solved.
  void record(const Puzzle& puzzle, bool solved);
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
    bool solved = false;

    bool operator==(const Attempt&) const = default;
  };

  [[nodiscard]] bool read_line(std::string_view line);

  std::vector<Puzzle> own_;
  /// By puzzle id.
  std::map<std::string, Attempt> last_attempts_;
  int attempts_ = 0;
  /// Rises with each solved puzzle and falls with each failed one.
  int skill_ = 0;
};

}  // namespace inarow::coach
