#include <nlohmann/json.hpp>

#include "base/utf8.hpp"
#include "front/json/board_json.hpp"
#include "text/analysis_text.hpp"
#include "text/opening_rule_text.hpp"
#include "text/play_text.hpp"
#include "text/records_text.hpp"

namespace inarow::json {
namespace {

using OptionalRecord = std::optional<session::RecordView>;

const char* game_tone(const play::GameView& view) {
  const auto finish = view.game.finish();
  if (!finish) return view.warning ? "bad" : "plain";
  if (!finish->winner) return "drawn";
  return view.game.setup().is_computer(*finish->winner) ? "lost" : "won";
}

std::string headline(text::Language language, const play::GameView& view, bool is_record) {
  const play::Game& game = view.game;
  if (const auto winner = game.position().outcome().winner; winner && is_record) {
    return say(language, tr("{who} wins"), {{"who", player_name(language, game.rules(), *winner)}});
  }
  if (game.is_over()) return text::result_headline(language, game);
  if (!view.replaying) return text::turn_text(language, view);
  const auto played = game.position().moves().size();
  return say(language, tr("Move {number} of {total}"),
             {{"number", played}, {"total", played + view.moves_ahead}});
}

std::vector<std::string> remarks(text::Language language, const play::GameView& view,
                                 std::span<const play::Acted> acts) {
  const play::Game& game = view.game;
  std::vector<std::string> told;
  if (game.is_over()) {
    told.push_back(text::result_reason(language, game));
  } else if (view.hint) {
    told.push_back(describe(language, *view.hint));
  } else if (!view.replaying) {
    for (const auto& acted : acts) told.push_back(describe(language, game.setup(), acted));
    told.push_back(text::prompt_text(language, view));
  } else {
    told.push_back(text::opening_summary(language, game.opening()));
  }
  std::erase(told, "");
  return told;
}

/// A record's players go by the names in it, or else by their colours.
std::string name_of(text::Language language, const play::GameView& view,
                    const OptionalRecord& record, Side side) {
  const play::Seat seat = view.game.seat_of(side);
  if (!record) return text::seat_name(language, view, seat);
  // Seat one is the record's Black, whichever colour it holds during the swaps.
  const std::string& name = record->names[index_of(seat)];
  if (!name.empty()) return printable(name);
  return view.game.opening().is_done() ? player_name(language, view.game.rules(), side)
                                       : text::seat_name(language, view, seat);
}

Json player_json(text::Language language, const play::GameView& view, const OptionalRecord& record,
                 Side side) {
  const play::Setup& setup = view.game.setup();
  const play::Seat seat = view.game.seat_of(side);
  return {{"side", side_code(side)},
          {"has_side", view.game.opening().has_colours()},
          {"name", name_of(language, view, record, side)},
          {"level", setup.is_computer(seat) ? text::opponent_title(language, setup) : ""},
          {"clock", record ? "" : text::clock_text(setup, view.clocks[index_of(seat)])},
          {"short_of_time", view.is_short_of_time(seat)},
          {"to_act", !view.game.is_over() && seat == view.to_answer()}};
}

Json record_json(text::Language language, const RuleSet& rules, const session::RecordView& record) {
  std::vector<std::string> details{printable(record.event), printable(record.title),
                                   printable(record.date),
                                   text::recorded_result(language, rules, record.result)};
  std::erase(details, "");
  Json warnings = Json::array();
  for (const auto& warning : record.warnings) warnings.push_back(describe(language, warning));
  return {{"pick", record.pick},       {"game_count", record.game_count},
          {"details", details},        {"warnings", warnings},
          {"comment", record.comment}, {"rule_assumed", record.rule_assumed}};
}

}  // namespace

Json game_json(text::Language language, const play::GameView& view, const OptionalRecord& record,
               std::span<const play::Acted> acts) {
  const play::Game& game = view.game;
  Json shown = scene_json(language, view.scene, {headline(language, view, record.has_value())},
                          view.awaits_stone);
  shown["mode"] = view.replaying ? "replay" : "play";
  if (!view.id.empty()) shown["id"] = view.id;
  shown["saved"] = view.saved;
  shown["tone"] = game_tone(view);
  shown["remarks"] = remarks(language, view, acts);
  shown["setup"] = setup_json(game.setup());
  shown["resigner"] = text::seat_name(language, view, view.resigner);
  shown["choices"] = Json::array();
  for (const play::ActionKind choice : view.choices) {
    shown["choices"].push_back(
        {{"choice", action_name(choice)}, {"name", text::choice_name(language, game, choice)}});
  }
  shown["most_number"] = view.most_number;
  shown["opening_summary"] = text::opening_summary(language, game.opening());
  for (const Side side : kSides)
    shown["players"].push_back(player_json(language, view, record, side));
  const auto played = game.position().moves().size();
  if (view.replaying) shown["steps"] = {{"at", played}, {"count", played + view.moves_ahead}};
  if (record) shown["record"] = record_json(language, game.rules(), *record);
  if (view.thinking) shown["thinking"] = thinking_json(*view.thinking);
  if (const auto level = view.suggested_level) {
    shown["suggestion"] = {{"level", *level},
                           {"text", text::suggestion_text(language, game.setup(), *level)}};
  }
  return shown;
}

}  // namespace inarow::json
