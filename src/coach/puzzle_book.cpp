#include "coach/puzzle_book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/strings.hpp"

namespace inarow::coach {
namespace {

constexpr std::string_view kBookKind = "inarow-puzzle-book";
constexpr int kBookVersion = 2;
constexpr int kMostAttempts = 1'000'000'000;

/// A failed puzzle comes back after this many others.
constexpr int kAttemptsBeforeReturn = 3;
/// This many more solved than failed bring puzzles of the next grade.
constexpr int kSkillPerGrade = 6;
constexpr int kHighestSkill = 32;

std::string_view result_word(std::optional<bool> solved) {
  if (!solved) return "skipped";
  return *solved ? "solved" : "failed";
}

}  // namespace

bool PuzzleBook::matches(const Puzzle& puzzle, const PuzzleFilter& filter) const {
  const auto allows = [](const auto& wanted, auto value) { return !wanted || wanted == value; };
  return allows(filter.rule, puzzle.position.rules().rule()) &&
         allows(filter.moves, puzzle.moves()) && allows(filter.kind, puzzle.kind) &&
         allows(filter.grade, puzzle.grade) && (!filter.failed || was_solved(puzzle) == false);
}

std::vector<const Puzzle*> PuzzleBook::matching(const PuzzleFilter& filter) const {
  std::vector<const Puzzle*> found;
  for (const auto* puzzles : {&own_, &built_in_puzzles()}) {
    for (const Puzzle& puzzle : *puzzles) {
      if (matches(puzzle, filter)) found.push_back(&puzzle);
    }
    if (filter.own) break;
  }
  return found;
}

std::vector<int> PuzzleBook::lengths() const {
  std::set<int> all;
  for (const Puzzle* puzzle : matching({})) {
    if (puzzle->is_win()) all.insert(puzzle->moves());
  }
  return {all.begin(), all.end()};
}

std::optional<Puzzle> PuzzleBook::next(const PuzzleFilter& filter) const {
  enum class Claim { kDue, kOwn, kNew, kTried };
  const int fitting_grade = 1 + skill_ / kSkillPerGrade;
  // Failed puzzles take every other turn at most, so that they never shut out new ones.
  const bool may_return = attempts_ % 2 == 0;
  const auto claim = [&](const Puzzle& puzzle) {
    const auto last = last_attempts_.find(puzzle.id());
    if (last == last_attempts_.end()) {
      if (is_own(puzzle)) return std::pair(Claim::kOwn, 0);
      return std::pair(Claim::kNew, std::abs(puzzle.grade - fitting_grade));
    }
    const Attempt& attempt = last->second;
    const bool due = may_return && attempt.solved == false &&
                     attempts_ - attempt.number >= kAttemptsBeforeReturn;
    return std::pair(due ? Claim::kDue : Claim::kTried, attempt.number);
  };
  const Puzzle* chosen = nullptr;
  std::pair<Claim, int> strongest;
  for (const Puzzle* puzzle : matching(filter)) {
    if (const auto its = claim(*puzzle); chosen == nullptr || its < strongest) {
      chosen = puzzle;
      strongest = its;
    }
  }
  return chosen != nullptr ? std::optional(*chosen) : std::nullopt;
}

std::optional<bool> PuzzleBook::was_solved(const Puzzle& puzzle) const {
  const auto last = last_attempts_.find(puzzle.id());
  return last == last_attempts_.end() ? std::nullopt : last->second.solved;
}

PuzzleTally PuzzleBook::tally(const PuzzleFilter& filter) const {
  PuzzleTally tally;
  for (const Puzzle* puzzle : matching(filter)) {
    ++tally.total;
    tally.own += is_own(*puzzle);
    if (const auto solved = was_solved(*puzzle)) ++(*solved ? tally.solved : tally.failed);
  }
  return tally;
}

bool PuzzleBook::is_own(const Puzzle& puzzle) const {
  return std::ranges::find(own_, puzzle.position, &Puzzle::position) != own_.end();
}

int PuzzleBook::boards_done(std::string_view lesson) const {
  const auto found = lessons_.find(lesson);
  return found == lessons_.end() ? 0 : found->second;
}

void PuzzleBook::record_lesson(std::string_view lesson, int boards) {
  lessons_[std::string(lesson)] = std::max(boards, boards_done(lesson));
}

PuzzleBook::Attempt& PuzzleBook::new_attempt(const Puzzle& puzzle) {
  Attempt& attempt = last_attempts_[puzzle.id()];
  attempt.number = attempts_ = std::min(attempts_ + 1, kMostAttempts);
  return attempt;
}

void PuzzleBook::skip(const Puzzle& puzzle) { new_attempt(puzzle); }

void PuzzleBook::remove(const Puzzle& puzzle) {
  std::erase_if(own_, [&](const Puzzle& own) { return own.position == puzzle.position; });
}

void PuzzleBook::record(const Puzzle& puzzle, bool solved) {
  new_attempt(puzzle).solved = solved;
  skill_ = std::clamp(skill_ + (solved ? 1 : -1), 0, kHighestSkill);
}

int PuzzleBook::add(std::span<const Puzzle> puzzles) {
  int added = 0;
  for (const Puzzle& puzzle : puzzles) {
    if (is_own(puzzle)) continue;
    own_.push_back(puzzle);
    ++added;
  }
  return added;
}

void PuzzleBook::merge(const PuzzleBook& other) {
  add(other.own_);
  for (const auto& [id, attempt] : other.last_attempts_) {
    Attempt& ours = last_attempts_.try_emplace(id, attempt).first->second;
    ours.solved = std::max(ours.solved, attempt.solved);
  }
  for (const auto& [lesson, boards] : other.lessons_) record_lesson(lesson, boards);
  attempts_ = std::max(attempts_, other.attempts_);
  skill_ = std::max(skill_, other.skill_);
}

std::string PuzzleBook::write() const {
  std::string text = fmt::format("{} {}\nskill {}\n", kBookKind, kBookVersion, skill_);
  for (const Puzzle& puzzle : own_) text += "own " + write_puzzle(puzzle) + '\n';
  for (const auto& [id, attempt] : last_attempts_) {
    text += fmt::format("{} {} {}\n", result_word(attempt.solved), id, attempt.number);
  }
  for (const auto& [lesson, boards] : lessons_)
    text += fmt::format("lesson {} {}\n", lesson, boards);
  return text;
}

bool PuzzleBook::read_line(std::string_view line) {
  const auto fields = split(line, " ");
  if (fields.empty()) return true;
  if (fields[0] == "own") {
    const auto puzzle = read_puzzle(line.substr(fields[0].size()));
    if (puzzle) own_.push_back(*puzzle);
    return puzzle.has_value();
  }
  const int number = parse_number<int>(fields.back()).value_or(-1);
  if (number < 0 || number > kMostAttempts) return false;
  if (fields[0] == "skill" && fields.size() == 2) {
    skill_ = std::min(number, kHighestSkill);
    return true;
  }
  if (fields.size() != 3) return false;
  if (fields[0] == "lesson") {
    record_lesson(fields[1], number);
    return true;
  }
  for (const std::optional<bool> solved : {std::optional<bool>(), {true}, {false}}) {
    if (fields[0] != result_word(solved)) continue;
    last_attempts_[std::string(fields[1])] = {number, solved};
    attempts_ = std::max(attempts_, number);
    return true;
  }
  return false;
}

Result<PuzzleBook, BookError> PuzzleBook::read(std::string_view text) {
  const auto take_line = [&text] {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return trim(line);
  };
  const auto header = split(take_line(), " ");
  const int version =
      header.size() == 2 && header[0] == kBookKind ? parse_number<int>(header[1]).value_or(0) : 0;
  if (version > kBookVersion) return failure(BookError{BookError::Cause::kNewerVersion});
  if (version < 1) return failure(BookError{.line = 1});
  PuzzleBook book;
  for (int line = 2; !text.empty(); ++line) {
    if (!book.read_line(take_line())) return failure(BookError{.line = line});
  }
  return book;
}

}  // namespace inarow::coach
