#include "front/web/import.hpp"

#include <nlohmann/json.hpp>

#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/records_text.hpp"

namespace inarow::web {
namespace {

template <class Value>
Value or_reject_record(Result<Value, records::Problem> read) {
  if (read) return std::move(*read);
  throw Rejection{Status::kUnprocessable, "bad_record",
                  [problem = read.error()](text::Language in) { return describe(in, problem); }};
}

std::string comment_after(const records::LoadedGame& game, std::size_t ply) {
  // The position's moves begin after the record's last set-up stones.
  const auto nodes = game.record.main_line();
  const std::size_t reached = nodes.size() - game.position.moves().size() + ply;
  return game.record.comment(reached == 0 ? records::kRoot : nodes[reached - 1]);
}

}  // namespace

Import read_import(std::string bytes, const Fields& fields) {
  records::ReadOptions options;
  if (fields.has("game")) options.rules.game = fields.rules();
  if (fields.has("k")) options.rules.k = fields.number("k", kMinLineLength, kMaxBoardSize);
  if (fields.has("size")) {
    options.rules.size = parse_board_size(fields.text("size"));
    if (!options.rules.size)
      reject_field("size", words_of({"like 15 or 7x6", " 15 或 7x6 的形式"}));
  }
  if (fields.has("charset")) options.charset = fields.text("charset");
  return pick_from({std::move(bytes), options}, fields);
}

Import pick_from(Import import, const Fields& fields) {
  auto collection = or_reject_record(records::read_records(import.bytes, import.options));
  import.game_count = static_cast<int>(collection.games.size());
  import.pick = fields.has("pick") ? fields.number("pick", 1, import.game_count) : 1;
  import.game = or_reject_record(records::take_game(collection, import.pick - 1));
  auto& warnings = import.game.warnings;
  warnings.insert(warnings.end(), collection.warnings.begin(), collection.warnings.end());
  constexpr std::size_t kMostWarnings = 5;
  if (warnings.size() > kMostWarnings) warnings.resize(kMostWarnings);
  return import;
}

Json import_json(text::Language language, const Import& import, std::size_t ply) {
  namespace key = records::key;
  Json details = Json::array();
  for (const auto name : {key::kEvent, key::kTitle, key::kDate, key::kResult}) {
    const auto value = import.game.record.header(name);
    const bool board_shows_it = name == key::kResult && import.game.position.outcome().is_over();
    if (!value.empty() && !board_shows_it) details.push_back(printable(value));
  }
  Json warnings = Json::array();
  for (const auto& warning : import.game.warnings) warnings.push_back(describe(language, warning));
  return {{"pick", import.pick},
          {"game_count", import.game_count},
          {"details", details},
          {"warnings", warnings},
          {"comment", comment_after(import.game, ply)}};
}

}  // namespace inarow::web
