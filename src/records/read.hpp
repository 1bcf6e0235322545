#pragma once

#include <map>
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

/// kMoves is pasted text taken as one game, and kOpenings as one game a line. kXy is pairs of
/// numbers, from 0,0 at the top left. kPos is RenLib's binary list of moves.
enum class Format {
  kSgf,
  kPsq,
  kLib,
  kPos,
  kSav,
  kRif,
  kContest,
  kDiagram,
  kMoves,
  kOpenings,
  kXy
};

/// The format that `--from` calls by this name, in either case.
[[nodiscard]] std::optional<Format> format_named(std::string_view name);

struct ReadOptions {
  RuleChoice rules;
  /// Each is found from the content unless given.
  std::optional<Format> format;
  std::string charset;
  /// The columns of pasted moves are lettered without i, as on a go board.
  bool no_i = false;
};

/// The format of decoded text. Empty for pasted moves, whose layout is found as they are read.
[[nodiscard]] std::optional<Format> format_of_text(std::string_view text,
                                                   const ReadOptions& options);

/// The games of one file: at least one. Their moves are not checked until `load`, so that a fault
/// in one game does not keep the others from being opened.
struct Collection {
  std::vector<Record> games;
  std::vector<Problem> warnings;
  /// By index, the games that could not be read. An empty record keeps the place of each.
  std::map<std::size_t, Problem> unreadable;
};

/// Reads a file's bytes, or pasted text, in any of the formats and charsets of docs/records.md.
[[nodiscard]] Result<Collection, Problem> read_records(std::string_view bytes,
                                                       const ReadOptions& options = {});

/// Moves game `index`, from 0, out of the collection and loads it. Problems name it if there are
/// several.
[[nodiscard]] Result<LoadedGame, Problem> take_game(Collection& collection, std::size_t index,
                                                    IllegalLastMove last = IllegalLastMove::kDrop);

/// What take_game would refuse game `index` for, if anything. The game stays in the collection.
[[nodiscard]] std::optional<Problem> fault_in_game(const Collection& collection, std::size_t index,
                                                   IllegalLastMove last = IllegalLastMove::kDrop);

/// The file with some games, by index, written anew, and all else byte for byte as it was. Empty
/// unless it is SGF in UTF-8, the one kind of file that a written game can be part of.
[[nodiscard]] std::optional<std::string> replace_games(
    std::string_view bytes, const ReadOptions& options,
    const std::map<std::size_t, Record>& replacements);

/// Reads and loads the first game, with the file's warnings before its own.
[[nodiscard]] Result<LoadedGame, Problem> read_game(std::string_view bytes,
                                                    const ReadOptions& options = {});

}  // namespace inarow::records
