#include "text/saves_text.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "text/records_text.hpp"
#include "text/rules_text.hpp"
#include "text/system_text.hpp"

namespace inarow::text {
namespace {

using TableRow = std::vector<std::string>;

TableRow table_heading(Language language, std::initializer_list<Message> titles) {
  TableRow row;
  for (const Message& title : titles) row.push_back(say(language, title));
  return row;
}

std::vector<std::string> aligned_rows(const std::vector<TableRow>& rows) {
  std::vector<std::string> lines(rows.size());
  const std::size_t last = rows.front().size() - 1;
  for (std::size_t column = 0; column <= last; ++column) {
    int widest = 0;
    for (const TableRow& row : rows) widest = std::max(widest, display_width(row[column]));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      lines[i] += pad_right(rows[i][column], column < last ? widest + 2 : 0);
    }
  }
  return lines;
}

std::string level_cell(Language language, std::optional<int> level) {
  return level ? std::to_string(*level) : say(language, {"2 players", "双人"});
}

std::string outcome_cell(Language language, const play::GameResult& result) {
  using enum play::GameOutcome;
  if (result.outcome == kUnfinished) return say(language, {"unfinished", "未下完"});
  if (result.outcome == kDrawn) return say(language, {"tied", "和"});
  if (!result.level) {
    return say(language, {"player {number} won", "玩家{number}胜"},
               {{"number", result.outcome == kWon ? 1 : 2}});
  }
  return say(language, result.outcome == kWon ? Message{"won", "胜"} : Message{"lost", "负"});
}

std::string damage_cause(Language language, const play::FileError& damage) {
  if (const auto* error = std::get_if<std::error_code>(&damage)) return describe(language, *error);
  if (const auto* problem = std::get_if<records::Problem>(&damage)) {
    return describe(language, *problem);
  }
  if (const auto* newer = std::get_if<play::NewerFormat>(&damage)) {
    return say(language,
               {"format {version} needs a newer inarow", "格式版本 {version} 需要更新的 inarow"},
               {{"version", newer->version}});
  }
  const std::string& field = std::get<play::BadField>(damage).name;
  if (field.empty()) return say(language, {"it is damaged", "文件已损坏"});
  return say(language, {"{field} is missing or wrong", "{field} 缺失或有误"}, {{"field", field}});
}

}  // namespace

std::string describe(Language language, const play::DamagedFile& file) {
  return say(language,
             {"skipped {name}: {cause} (in {folder})", "已跳过 {name}：{cause}（位于 {folder}）"},
             {{"name", printable(file.path.filename().string())},
              {"cause", damage_cause(language, file.error)},
              {"folder", printable(file.path.parent_path().string())}});
}

std::vector<std::string> games_table(Language language, std::span<const play::SavedGame> games) {
  std::vector<TableRow> rows{table_heading(language, {{"No.", "编号"},
                                                      {"Started", "开始时间"},
                                                      {"Game", "棋种"},
                                                      {"Level", "难度"},
                                                      {"Moves", "手数"},
                                                      {"Result", "结果"}})};
  for (const play::SavedGame& saved : games) {
    const auto result = result_of(saved.game);
    const std::string& started = saved.file.started();
    rows.push_back({std::to_string(rows.size()), started.substr(0, started.rfind(':')),
                    game_title(language, result.rules), level_cell(language, result.level),
                    std::to_string(saved.game.position().moves().size()),
                    outcome_cell(language, result)});
  }
  return aligned_rows(rows);
}

std::vector<std::string> tally_table(Language language, std::span<const play::Tally> tallies) {
  std::vector<TableRow> rows{table_heading(language, {{"Game", "棋种"},
                                                      {"Level", "难度"},
                                                      {"Wins", "胜"},
                                                      {"Draws", "和"},
                                                      {"Losses", "负"},
                                                      {"Unfinished", "未下完"}})};
  for (const play::Tally& row : tallies) {
    rows.push_back({game_title(language, row.rules), level_cell(language, row.level),
                    std::to_string(row.wins), std::to_string(row.draws), std::to_string(row.losses),
                    std::to_string(row.unfinished)});
  }
  return aligned_rows(rows);
}

}  // namespace inarow::text
