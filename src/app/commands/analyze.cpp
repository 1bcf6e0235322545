#include <iostream>
#include <nlohmann/json.hpp>

#include "app/json_values.hpp"
#include "app/live_text.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "app/weights_input.hpp"
#include "coach/analyze.hpp"
#include "os/interrupt.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/opening_name_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kAnalyzeLinesOption{
    "--lines", "N", tr("How many moves to show: 3, or 1 with --json; 10 fifth moves in renju")};

nlohmann::ordered_json analysis_json(text::Language language, const Position& position,
                                     const engine::Analysis& analysis) {
  using Json = nlohmann::ordered_json;
  const RuleSet& rules = position.rules();
  Json lines = Json::array();
  for (const engine::Line& line : analysis.lines) {
    lines.push_back({{"moves", json_moves(rules, line.moves)},
                     {"win_rate", json_number(line.win_rate)},
                     {"outcome", json_outcome(line.verdict)}});
  }
  Json opening;
  if (const NamedOpening* named = named_opening(position)) {
    opening = {{"code", named->code}, {"name", text::opening_name(language, *named)}};
  }
  return {{"best", analysis.lines.empty() ? Json() : Json(move_name(rules, analysis.best()))},
          {"outcome", json_outcome(analysis.verdict)},
          {"to_move", json_side(position.to_move())},
          {"depth", analysis.depth},
          {"nodes", analysis.nodes},
          {"seconds", json_number(analysis.seconds)},
          {"lines", lines},
          {"opening", opening}};
}

int run_analyze(const Invocation& call) {
  const bool json = call.has(kJsonOption);
  engine::Limits limits = read_limits(call, Milliseconds(2000));
  limits.lines = call.integer(kAnalyzeLinesOption, 1, kMaxPoints).value_or(json ? 1 : 3);
  const Position position = load_position(call);

  const os::InterruptWatch interrupt;
  LiveText live(os::Stream::kOutput, !json);
  engine::Engine engine;
  if (const auto config = read_engine_config(call)) engine.configure(*config);
  const auto show = [&](const engine::Analysis& so_far) {
    live.show(text::analysis_table(call.language(), position, so_far));
  };
  const bool lists_fifths = coach::lists_fifth_moves(position);
  const auto analyze =
      lists_fifths && call.has(kAnalyzeLinesOption) ? coach::analyze_distinct : coach::analyze;
  const auto analysis = analyze(engine, position, limits, interrupt.token(), show);
  live.show("");
  if (json) {
    std::cout << analysis_json(call.language(), position, analysis).dump() << '\n';
    return 0;
  }
  std::cout << text::analysis_table(call.language(), position, analysis);
  if (lists_fifths) std::cout << call.say(tr("No two of these fifth moves are alike.\n"));
  std::cout << text::opening_line(call.language(), position);
  return 0;
}

}  // namespace

Command analyze_command() {
  return {"analyze",
          "[POSITION]",
          tr("Show the best moves with their win rates and lines"),
          with_position_options({kAnalyzeLinesOption, kTimeOption, kNodesOption, kThreadsOption,
                                 kWeightsOption, kJsonOption}),
          {"analyze h8i9j10", "analyze game.sgf --time 30 --lines 5",
           "analyze h8 h9 --game renju --json"},
          run_analyze};
}

}  // namespace inarow::app
