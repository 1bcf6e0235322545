#include "coach/puzzle_book.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"

namespace inarow::coach {
namespace {

constexpr std::string_view kBookKind = "inarow-puzzle-book";
constexpr int kBookVersion = 1;
constexpr int kMostAttempts = 1'000'000'000;

/// A failed puzzle comes back after this many others.
constexpr int kAttemptsBeforeReturn = 3;
/// This many more solved than failed bring puzzles one move longer.
constexpr int kSkillPerMove = 4;
constexpr int kHighestSkill = 8 * kSkillPerMove;

}  // namespace

std::vector<const Puzzle*> PuzzleBook::matching(const PuzzleFilter& filter) const {
  std::vector<const Puzzle*> found;
  for (const auto* puzzles : {&own_, &built_in_puzzles()}) {
    for (const Puzzle& puzzle : *puzzles) {
      const Rule rule = puzzle.position.rules().rule();
      if (filter.rule.value_or(rule) == rule &&
          filter.moves.value_or(puzzle.moves()) == puzzle.moves()) {
        found.push_back(&puzzle);
      }
    }
  }
  return found;
}

std::optional<Puzzle> PuzzleBook::next(const PuzzleFilter& filter) const {
  enum class Claim { kDue, kOwn, kNew, kTried };
  const int fitting_moves = 2 + skill_ / kSkillPerMove;
  const auto claim = [&](const Puzzle& puzzle) {
    const auto last = last_attempts_.find(puzzle.id());
    if (last == last_attempts_.end()) {
      if (is_own(puzzle)) return std::pair(Claim::kOwn, 0);
      return std::pair(Claim::kNew, std::abs(puzzle.moves() - fitting_moves));
    }
    const Attempt& attempt = last->second;
    const bool due = !attempt.solved && attempts_ - attempt.number >= kAttemptsBeforeReturn;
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
  return last == last_attempts_.end() ? std::nullopt : std::optional(last->second.solved);
}

PuzzleTally PuzzleBook::tally(const PuzzleFilter& filter) const {
  PuzzleTally tally;
  for (const Puzzle* puzzle : matching(filter)) {
    ++tally.total;
    tally.own += is_own(*puzzle);
    if (const auto last = last_attempts_.find(puzzle->id()); last != last_attempts_.end()) {
      ++(last->second.solved ? tally.solved : tally.failed);
    }
  }
  return tally;
}

bool PuzzleBook::is_own(const Puzzle& puzzle) const {
  return std::ranges::find(own_, puzzle.position, &Puzzle::position) != own_.end();
}

void PuzzleBook::record(const Puzzle& puzzle, bool solved) {
  attempts_ = std::min(attempts_ + 1, kMostAttempts);
  last_attempts_[puzzle.id()] = {attempts_, solved};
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
    last_attempts_.try_emplace(id, attempt).first->second.solved |= attempt.solved;
  }
  attempts_ = std::max(attempts_, other.attempts_);
  skill_ = std::max(skill_, other.skill_);
}

std::string PuzzleBook::write() const {
  std::string text = fmt::format("{} {}\nskill {}\n", kBookKind, kBookVersion, skill_);
  for (const Puzzle& puzzle : own_) text += "own " + write_puzzle(puzzle) + '\n';
  for (const auto& [id, attempt] : last_attempts_) {
    text += fmt::format("{} {} {}\n", attempt.solved ? "solved" : "failed", id, attempt.number);
  }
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
  if (fields.size() != 3 || (fields[0] != "solved" && fields[0] != "failed")) return false;
  last_attempts_[std::string(fields[1])] = {number, fields[0] == "solved"};
  attempts_ = std::max(attempts_, number);
  return true;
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
  if (version != kBookVersion) return failure(BookError{.line = 1});
  PuzzleBook book;
  for (int line = 2; !text.empty(); ++line) {
    if (!book.read_line(take_line())) return failure(BookError{.line = line});
  }
  return book;
}

}  // namespace inarow::coach
