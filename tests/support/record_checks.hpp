#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "base/utf8.hpp"
#include "records/psq.hpp"
#include "records/read.hpp"
#include "records/sgf.hpp"
#include "records/svg.hpp"
#include "text/records_text.hpp"

// What must hold for any input at all. The tests and the fuzz targets share these checks, each of
// which returns the promise that was broken, or nothing.
namespace inarow::test {

inline bool is_safe_text(std::string text) {
  std::erase(text, '\n');
  return printable(text) == text;
}

inline std::string check_problem(const records::Problem& problem) {
  for (const auto language : text::all_languages()) {
    const auto words = text::describe(language, problem);
    if (words.empty() || printable(words) != words) return "a message is one safe line";
  }
  return {};
}

inline std::string check_written_forms(const records::LoadedGame& game) {
  const auto sgf = records::write_sgf(game.record);
  if (!is_safe_text(sgf)) return "SGF is safe text";
  const auto again = records::read_game(sgf);
  if (!again || again->position != game.position) return "SGF keeps the position";
  if (records::write_sgf(again->record) != sgf) return "SGF is the same after a round trip";
  if (!is_safe_text(records::write_svg(game.record, game.position))) return "SVG is safe text";

  const auto moves = records::moves_from_empty_board(game.position);
  if (!moves || std::ranges::find(*moves, kPass) != moves->end()) return {};
  const auto psq = records::read_game(records::write_psq(game.record, *moves),
                                      {.rules = {.k = game.position.rules().k()}});
  if (!psq || psq->position.moves() != *moves) return "psq keeps the moves";
  if (psq->position.rules() != game.position.rules()) return "psq keeps the rules";
  return {};
}

inline std::string check_reading(std::string_view bytes, const records::ReadOptions& options = {}) {
  constexpr std::size_t kMostGames = 3;
  auto collection = records::read_records(bytes, options);
  if (!collection) return check_problem(collection.error());
  for (const auto& warning : collection->warnings) {
    if (auto broken = check_problem(warning); !broken.empty()) return broken;
  }
  for (std::size_t i = 0; i < std::min(collection->games.size(), kMostGames); ++i) {
    const auto game = records::take_game(*collection, i);
    auto broken = game ? check_written_forms(*game) : check_problem(game.error());
    if (!broken.empty()) return broken;
  }
  return {};
}

}  // namespace inarow::test
