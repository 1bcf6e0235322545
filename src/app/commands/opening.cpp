#include <iostream>
#include <nlohmann/json.hpp>

#include "app/json_values.hpp"
#include "app/live_text.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "base/utf8.hpp"
#include "coach/analyze.hpp"
#include "os/interrupt.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/opening_name_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kOffersOption{"--offers", "N",
                               tr("How many fifth moves to show after four stones (10)")};

/// The position after four stones, if its fifth moves are wanted. Of a longer game they must be
/// asked for.
std::optional<Position> before_fifth_move(const Invocation& call, Position position) {
  const bool is_asked = call.has(kOffersOption);
  while (is_asked && !position.moves().empty() && position.stone_count() > 4) position.undo();
  if (coach::awaits_fifth_move(position)) return position;
  if (is_asked) call.warn(call.say(tr("fifth moves are offered after two stones of each colour")));
  return std::nullopt;
}

std::string list_of_openings(text::Language language, const RuleSet& rules) {
  std::string list;
  for (const NamedOpening& opening : named_openings()) {
    list += pad_right(text::opening_title(language, opening), 15) +
            pad_right(move_names(rules, opening.moves(rules)), 13) +
            text::tradition_text(language, opening.tradition) + '\n';
  }
  return list + text::tradition_note(language) + '\n';
}

std::string opening_page(const Invocation& call, const Position& position) {
  const RuleSet& rules = position.rules();
  if (position.stone_count() == 0 && has_named_openings(rules)) {
    return list_of_openings(call.language(), rules);
  }
  const std::string named = text::opening_line(call.language(), position);
  if (named.empty()) {
    return call.say(
        tr("This is none of the 26 openings. They have move 1 on the centre, move 2 in "
           "the 3x3 and move 3 in the 5x5 around it.\n"));
  }
  return rules.rule() == Rule::kRenju ? named + text::tradition_note(call.language()) + '\n'
                                      : named;
}

nlohmann::ordered_json opening_report(text::Language language, const Position& position,
                                      const engine::Analysis& fifths) {
  using Json = nlohmann::ordered_json;
  Json report{{"code", nullptr},
              {"name", nullptr},
              {"tradition", nullptr},
              {"offers", Json::array()},
              {"win_rates", Json::array()}};
  if (const NamedOpening* opening = named_opening(position)) {
    report["code"] = opening->code;
    report["name"] = text::opening_name(language, *opening);
    report["tradition"] = text::tradition_text(language, opening->tradition);
  }
  for (const engine::Line& line : fifths.lines) {
    report["offers"].push_back(move_name(position.rules(), line.moves.front()));
    report["win_rates"].push_back(json_number(line.win_rate));
  }
  return report;
}

int run_opening(const Invocation& call) {
  const bool json = call.has(kJsonOption);
  engine::Limits limits = read_limits(call, Milliseconds(2000));
  limits.lines = call.integer(kOffersOption, 1, kMaxPoints).value_or(coach::kFifthMovesListed);
  const Position position = load_position(call, RuleSet::usual(Rule::kRenju));
  const auto four = before_fifth_move(call, position);
  if (!json) std::cout << opening_page(call, position) << std::flush;

  engine::Analysis fifths;
  if (four) {
    if (!json) std::cout << call.say(tr("\nThe best fifth moves, no two alike:\n")) << std::flush;
    const os::InterruptWatch interrupt;
    LiveText live(os::Stream::kOutput, !json);
    engine::Engine engine;
    fifths =
        coach::analyze_distinct(engine, *four, limits, interrupt.token(), [&](const auto& so_far) {
          live.show(text::analysis_table(call.language(), *four, so_far));
        });
    live.show("");
    if (!json) std::cout << text::analysis_table(call.language(), *four, fifths);
  }
  if (json) std::cout << opening_report(call.language(), position, fifths).dump() << '\n';
  return 0;
}

}  // namespace

Command opening_command() {
  return {"opening",
          "[POSITION]",
          tr("Name a renju opening, and show the best fifth moves to offer"),
          with_position_options(
              {kOffersOption, kTimeOption, kNodesOption, kThreadsOption, kJsonOption}),
          {"opening h8h9i9", "opening h8h9h6i10 --offers 8", "opening game.sgf", "opening"},
          run_opening};
}

}  // namespace inarow::app
