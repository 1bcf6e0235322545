#include "app/review_report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/json_values.hpp"
#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/rules_text.hpp"
#include "text/study_text.hpp"

namespace inarow::app {
namespace {

using ReportJson = nlohmann::ordered_json;

constexpr int kPageColumns = 78;
constexpr int kGraphRows = 5;

std::string_view mistake_kind(coach::Grade grade) {
  if (grade == coach::Grade::kLoses) return "loses";
  if (grade == coach::Grade::kHastensLoss) return "hastens_loss";
  return grade == coach::Grade::kMissesWin ? "missed_win" : "slip";
}

ReportJson mistake_json(text::Language language, const coach::TurningPoint& point) {
  const coach::Finding& finding = point.finding;
  const RuleSet& rules = finding.position.rules();
  ReportJson json{
      {"ply", finding.ply()},
      {"move", move_name(rules, finding.move)},
      {"better", finding.better.empty() ? ReportJson()
                                        : ReportJson(move_name(rules, finding.better.front()))},
      {"decisive", point.decisive},
      {"proven", finding.proven},
      {"text", text::describe(language, finding)},
      {"side", json_side(finding.side())},
      {"kind", mistake_kind(finding.grade)},
      {"win_rate_before", json_number(finding.best.win_rate)},
      {"win_rate_after", json_number(finding.played.win_rate)},
      {"better_moves", json_moves(rules, finding.better)},
      {"better_line", json_moves(rules, finding.better_line)},
      {"line", json_moves(rules, finding.line)}};
  if (finding.offers) {
    json["blames"] = finding.offers->blames_choice ? "choice" : "offer";
    json["offers"] = json_moves(rules, finding.offers->points);
  }
  return json;
}

ReportJson reviewed_game_json(text::Language language, const coach::Review& review) {
  ReportJson game{{"summary", text::summary(language, review)},
                  {"mistakes", ReportJson::array()},
                  {"missed_wins", ReportJson::array()},
                  {"short_of_time", review.short_of_time},
                  {"skipped_moves", review.skipped_moves}};
  for (const auto& point : review.turning_points) {
    game["mistakes"].push_back(mistake_json(language, point));
  }
  for (const auto& missed : review.missed_wins) game["missed_wins"].push_back(missed.ply());
  for (const auto& standing : review.graph) {
    game["win_rates"].push_back(json_number(standing.win_rate));
  }
  return game;
}

std::string reviewed_game_title(text::Language language, const records::Record& record) {
  std::string title = text::game_title(language, record.rules());
  const auto black = record.header(records::key::kBlackName);
  const auto white = record.header(records::key::kWhiteName);
  if (black.empty() || white.empty()) return title;
  return text::say(language, tr("{title}, {black} (Black) against {white} (White)"),
                   {{"title", title}, {"black", printable(black)}, {"white", printable(white)}});
}

std::string turning_point_paragraph(text::Language language, const coach::TurningPoint& point) {
  const coach::Finding& finding = point.finding;
  std::string lines = text::heading(language, point) + "\n   " + text::describe(language, finding);
  const auto add_line = [&](const text::Message& label, const std::vector<Move>& moves) {
    if (moves.empty()) return;
    lines += "\n   " + text::say(language, label,
                                 {{"line", text::numbered_moves(finding.position.rules(), moves)}});
  };
  add_line(finding.refutation ? tr("Refutation: {line}") : tr("Likely answer: {line}"),
           finding.line);
  add_line(tr("Better: {line}"), finding.better_line);
  return lines + '\n';
}

/// The missed wins that are not among the turning points.
std::string other_missed_wins(text::Language language, const coach::Review& review) {
  std::string lines;
  for (const coach::Finding& missed : review.missed_wins) {
    const auto is_it = [&](const auto& point) { return point.finding.ply() == missed.ply(); };
    if (std::ranges::any_of(review.turning_points, is_it)) continue;
    const RuleSet& rules = missed.position.rules();
    lines += text::say(language, tr("   Move {ply}, {move} instead of {line}\n"),
                       {{"ply", missed.ply()},
                        {"move", move_name(rules, missed.move)},
                        {"line", text::numbered_moves(rules, missed.better_line)}});
  }
  if (lines.empty()) return lines;
  return text::say(language, tr("\nOther proven wins that were not followed up:\n")) + lines;
}

}  // namespace

std::string review_page(text::Language language, const ReviewedGame& game, int count) {
  const coach::Review& review = game.review;
  std::string page;
  if (count > 1) {
    page += text::say(language, tr("Game {number} of {count}: "),
                      {{"number", game.number}, {"count", count}});
  }
  page +=
      reviewed_game_title(language, game.record) + '\n' + text::summary(language, review) + '\n';
  if (review.game.moves().empty()) return page;
  page += '\n';
  for (const std::string& row : text::win_rate_graph(language, review, kPageColumns, kGraphRows)) {
    page += row + '\n';
  }
  for (std::size_t i = 0; i < review.turning_points.size(); ++i) {
    page += '\n' + std::to_string(i + 1) + ". " +
            turning_point_paragraph(language, review.turning_points[i]);
  }
  return page + other_missed_wins(language, review);
}

std::string review_json(text::Language language, std::span<const ReviewedGame> games,
                        bool cancelled) {
  ReportJson all = ReportJson::array();
  for (const ReviewedGame& game : games) {
    all.push_back(reviewed_game_json(language, game.review));
    all.back()["number"] = game.number;
    all.back()["rule_assumed"] = !game.record.rule_is_known();
  }
  ReportJson document = all.empty() ? ReportJson{{"mistakes", ReportJson::array()}} : all.front();
  document["games"] = all;
  document["cancelled"] = cancelled;
  return document.dump();
}

}  // namespace inarow::app
