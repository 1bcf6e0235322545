#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "collection/fault.hpp"
#include "collection/query.hpp"
#include "records/replay.hpp"

namespace inarow::collection {

inline constexpr int kSchemaVersion = 1;

/// A file or folder that games were added from.
struct Source {
  std::int64_t id = 0;
  std::string name;
  int games = 0;
};

/// The games of one rule and board.
struct Shelf {
  RuleSet rules;
  int games = 0;
  bool rule_is_known = true;
};

struct Contents {
  int games = 0;
  /// The last added first.
  std::vector<Source> sources;
  /// The fullest first.
  std::vector<Shelf> shelves;
};

struct NewGame {
  records::LoadedGame game;
  std::string source;
};

/// The games that a user has gathered, in one SQLite file that only `add` creates. Each call is one
/// transaction on a connection of its own, so threads and processes may share the file.
class Collection {
 public:
  explicit Collection(std::filesystem::path path) : path_(std::move(path)) {}

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Gives how many were new. A game is here already if one has the same rules, moves, players,
  /// event, round, date and result. A game that names no rule has any.
  [[nodiscard]] Result<int, Fault> add(std::span<const NewGame> games) const;
  /// Gives how many games went with them.
  [[nodiscard]] Result<int, Fault> remove(std::span<const std::int64_t> sources) const;
  /// Makes the index of positions anew from the games.
  [[nodiscard]] Result<void, Fault> rebuild() const;

  [[nodiscard]] Result<Found, Fault> find(const Query& query) const;
  [[nodiscard]] Result<Contents, Fault> contents() const;
  /// The whole record, with its comments and variations. Empty if there is no such game.
  [[nodiscard]] Result<std::optional<records::Record>, Fault> record(std::int64_t game) const;

 private:
  std::filesystem::path path_;
};

[[nodiscard]] Collection users_collection(const std::filesystem::path& data_folder);

}  // namespace inarow::collection
