#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "records/problem.hpp"
#include "records/record.hpp"
#include "records/replay.hpp"
#include "records/rule_choice.hpp"

namespace inarow::records {

/// kMoves is pasted text taken as one game, and kOpenings as one game a line.
enum class Format { kSgf, kPsq, kLib, kMoves, kOpenings };

struct ReadOptions {
  RuleChoice rules;
  /// Each is found from the content unless given.
  std::optional<Format> format;
  std::string charset;
};

/// The games of one file: at least one. Their moves are not checked until `load`, so that a fault
/// in one game does not keep the others from being opened.
struct Collection {
  std::vector<Record> games;
  std::vector<Problem> warnings;
};

/// Reads a file's bytes, or pasted text, in any of the formats and charsets of docs/records.md.
[[nodiscard]] Result<Collection, Problem> read_records(std::string_view bytes,
                                                       const ReadOptions& options = {});

/// Moves game `index`, from 0, out of the collection and loads it. Problems name it if there are
/// several.
[[nodiscard]] Result<LoadedGame, Problem> take_game(Collection& collection, std::size_t index,
                                                    IllegalLastMove last = IllegalLastMove::kDrop);

/// Reads and loads the first game, with the file's warnings before its own.
[[nodiscard]] Result<LoadedGame, Problem> read_game(std::string_view bytes,
                                                    const ReadOptions& options = {});

}  // namespace inarow::records
