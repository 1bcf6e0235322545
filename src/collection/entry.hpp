#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.hpp"
#include "rules/opening_names.hpp"

namespace inarow::collection {

/// These numbers are stored.
enum class GameEnd : std::uint8_t { kUnknown, kBlackWon, kDrawn, kWhiteWon };

/// As commands and routes spell it: `unknown`, `black`, `draw` or `white`.
[[nodiscard]] std::string_view end_code(GameEnd end);
[[nodiscard]] std::optional<GameEnd> end_coded(std::string_view code);
/// What a record's result says, however its program spells it.
[[nodiscard]] GameEnd end_stated(std::string_view result);
/// The year of a date in any usual form; 0 if it has none.
[[nodiscard]] int year_stated(std::string_view date);

/// A main line, from its last set-up stones if it has any.
struct MainLine {
  RuleSet rules;
  std::vector<Stone> set_up;
  Side first = Side::kBlack;
  std::vector<Move> moves;

  /// The moves that led to `end`.
  [[nodiscard]] static MainLine to(const Position& end);
  /// Null if it has no name.
  [[nodiscard]] const NamedOpening* opening() const;
};

/// What a game is found and listed by.
struct Entry {
  MainLine line;
  bool rule_is_known = true;
  std::string black;
  std::string white;
  std::string event;
  std::string date;
  GameEnd end = GameEnd::kUnknown;

  /// `end` is where the record's main line ends.
  [[nodiscard]] static Entry of(const records::Record& record, const Position& end);
};

}  // namespace inarow::collection
