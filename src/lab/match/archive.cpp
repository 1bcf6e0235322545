#include "lab/match/archive.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "lab/match/standings.hpp"
#include "records/opening_headers.hpp"
#include "records/sgf.hpp"
#include "rules/notation.hpp"

namespace inarow::match {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kArchiveFormat = "inarow-match";
constexpr int kArchiveVersion = 2;

/// The oldest that can hold the match, so that older releases can still resume what they can play.
int archive_version(const Setup& setup) {
  return setup.is_round_robin() || setup.has_opening_rule() ? 2 : 1;
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}
Json or_null(const std::optional<Milliseconds>& time) {
  return time ? Json(time->count()) : Json();
}

/// An infinite number is written as null.
double rounded(double number) { return std::round(number * 1e4) / 1e4; }

std::vector<const GameResult*> in_number_order(const Scoreboard& scoreboard) {
  std::vector<const GameResult*> games;
  for (const GameResult& game : scoreboard.games()) games.push_back(&game);
  std::ranges::sort(games, {}, &GameResult::index);
  return games;
}

/// Stands for a list of openings, to tell whether a resumed match has the same one.
Json fingerprint(const std::vector<Opening>& openings) {
  if (openings.empty()) return "generated";
  std::uint64_t hash = 0;
  for (const Opening& opening : openings) {
    for (const Move move : opening) hash = scramble(hash + 1 + move.x + kMaxBoardSize * move.y);
    hash = scramble(~hash);
  }
  return std::to_string(hash);
}

/// What must stay the same for games to belong to one match.
Json setup_json(const Setup& setup) {
  Json players = Json::array();
  for (const Entrant& entrant : setup.entrants) {
    Json info = Json::object();
    for (const auto& [key, value] : entrant.info) info[printable(key)] = printable(value);
    players.push_back({{"player", printable(entrant.description)},
                       {"time_ms", or_null(entrant.turn_time)},
                       {"nodes", or_null(entrant.nodes)},
                       {"threads", entrant.threads},
                       {"info", info}});
  }
  Json json{{"game", game_name(setup.rules)},
            {"width", setup.rules.width()},
            {"height", setup.rules.height()},
            {"k", setup.rules.k()},
            {"players", players},
            {"clock_ms", or_null(setup.clock)},
            {"increment_ms", setup.increment.count()},
            {"memory_mb", setup.memory_megabytes},
            {"draw_after", or_null(setup.draw_after)},
            {"openings", fingerprint(setup.openings)},
            {"opening_stones", or_null(setup.opening_stones)}};
  if (archive_version(setup) > 1) json["opening_rule"] = opening_rule_name(setup.opening_rule);
  return json;
}

/// Points, numbers and choices, such as `h8 h9 h6 white i10 i6 i7 i7`.
std::string step_words(const RuleSet& rules, const std::vector<OpeningAction>& steps) {
  std::string words;
  for (const OpeningAction& step : steps) {
    if (!words.empty()) words += ' ';
    words += step.point != kPass ? move_name(rules, step.point)
             : step.number > 0   ? std::to_string(step.number)
                                 : std::string(records::choice_name(step.kind));
  }
  return words;
}

Json game_json(const Setup& setup, const GameResult& game) {
  const RuleSet& rules = setup.rules;
  const Conclusion& end = game.conclusion;
  Json times = Json::array();
  for (const Milliseconds time : game.times) times.push_back(time.count());
  Json json{
      {"number", game.index + 1},
      {"black", game.entrant_playing(Side::kBlack)},
      {"white", game.entrant_playing(Side::kWhite)},
      {"winner", game.winner ? Json(game.winner == Side::kBlack ? "black" : "white") : Json()},
      {"reason", code_of(end.reason)},
      {"opening", move_names(rules, game.opening, "")},
      {"moves", move_names(rules, game.moves, "")},
      {"times_ms", times}};
  if (setup.has_opening_rule()) json["opener"] = setup.fixture(game.index).entrants[0];
  if (!game.steps.empty()) json["steps"] = step_words(rules, game.steps);
  if (end.is_fault()) {
    json["fault"] = {{"player", game.losing_entrant()},
                     {"step", end.step},
                     {"detail", printable(end.detail)},
                     {"exit_status", or_null(end.exit_status)},
                     {"signal", or_null(end.signal)}};
  }
  return json;
}

Json test_json(const Tally& tally, const std::optional<Hypotheses>& hypotheses) {
  if (!hypotheses) return {};
  const SequentialTest test = sequential_test(tally.pairs(), *hypotheses);
  return {{"elo0", hypotheses->elo0},
          {"elo1", hypotheses->elo1},
          {"llr", rounded(test.log_likelihood_ratio)},
          {"bound", rounded(SequentialTest::kBound)},
          {"accepted", test.is_decided() ? Json(test.accepts_elo1() ? "elo1" : "elo0") : Json()}};
}

Json results_json(const Results& results) {
  return {{"wins", results.wins},
          {"losses", results.losses},
          {"draws", results.draws},
          {"score", rounded(results.score())}};
}

Json tally_json(const Tally& tally) {
  const auto estimate = estimate_elo(tally.pairs());
  const auto elo = [&](double EloEstimate::*part) {
    return estimate ? Json(rounded((*estimate).*part)) : Json();
  };
  Json json = results_json(tally.results());
  json.update({{"pairs", tally.pairs()},
               {"elo", elo(&EloEstimate::elo)},
               {"elo_low", elo(&EloEstimate::low)},
               {"elo_high", elo(&EloEstimate::high)}});
  return json;
}

Json round_robin_json(const Setup& setup, const Scoreboard& scoreboard) {
  Json json;
  for (const Standing& standing : standings(setup, scoreboard)) {
    Json row{{"rank", standing.rank},
             {"player", standing.entrant},
             {"name", setup.entrants[standing.entrant].name},
             {"games", standing.results.games()},
             {"points", standing.results.points()}};
    row.update(results_json(standing.results));
    row.update({{"elo", rounded(standing.elo)},
                {"elo_low", rounded(standing.elo - standing.margin)},
                {"elo_high", rounded(standing.elo + standing.margin)}});
    json["standings"].push_back(row);
  }
  for (const Pairing& pairing : setup.pairings()) {
    Json row{{"players", pairing}};
    row.update(tally_json(scoreboard.tally(pairing)));
    json["pairings"].push_back(row);
  }
  return json;
}

/// A field or a row of a table on each line, which both people and grep can read.
std::string in_lines(const Json& report) {
  std::string text;
  for (const auto& field : report.items()) {
    const Json& value = field.value();
    text += (text.empty() ? "{\n  \"" : ",\n  \"") + field.key() + "\": ";
    if (!value.is_array() || (!value.empty() && !value.front().is_object())) {
      text += value.dump();
      continue;
    }
    text += '[';
    const char* separator = "\n    ";
    for (const Json& row : value) text += std::exchange(separator, ",\n    ") + row.dump();
    text += "\n  ]";
  }
  return text + "\n}\n";
}

struct DamagedArchive {};

void require_intact(bool condition) {
  if (!condition) throw DamagedArchive{};
}

int read_count(const Json& json) {
  require_intact(json.is_number_unsigned() &&
                 json.get<std::uint64_t>() <= std::numeric_limits<int>::max());
  return json.get<int>();
}

/// On Windows that of a crash is negative.
int read_status(const Json& json) {
  require_intact(json.is_number_integer() && json == json.get<int>());
  return json.get<int>();
}

/// Plays the moves on `position` to check them.
std::vector<Move> read_saved_moves(const Json& json, Position& position) {
  std::vector<Move> moves;
  for (std::string_view names = json.get_ref<const std::string&>(); !names.empty();) {
    const auto move = take_move_name(position.rules(), names);
    require_intact(move && *move != kPass && position.play_allowing_foul(*move));
    moves.push_back(*move);
  }
  return moves;
}

/// Takes the steps to check them.
OpeningState read_saved_steps(const Setup& setup, const Json& json) {
  OpeningState opening(setup.opening_rule, setup.rules);
  for (std::string_view word : split(json.get_ref<const std::string&>(), " ")) {
    OpeningAction step{OpeningAction::Kind::kNumber, kPass, parse_number<int>(word).value_or(0)};
    if (const auto choice = records::choice_named(word)) {
      step = {*choice};
    } else if (const auto point = take_move_name(setup.rules, word)) {
      step = opening.action_at(*point);
    }
    require_intact(opening.apply(step).has_value());
  }
  return opening;
}

Conclusion read_conclusion(const Json& game) {
  const auto code = std::ranges::find(kReasonCodes, game.at("reason").get<std::string>());
  require_intact(code != kReasonCodes.end());
  Conclusion end{static_cast<Reason>(code - kReasonCodes.begin())};
  if (!end.is_fault()) return end;
  const Json& fault = game.at("fault");
  end.step = printable(fault.at("step").get<std::string>());
  end.detail = printable(fault.at("detail").get<std::string>());
  if (!fault.at("exit_status").is_null()) end.exit_status = read_status(fault.at("exit_status"));
  if (!fault.at("signal").is_null()) end.signal = read_count(fault.at("signal"));
  return end;
}

GameResult read_saved_game(const Setup& setup, const Json& json) {
  const int index = read_count(json.at("number")) - 1;
  require_intact(index >= 0);
  const Fixture fixture = setup.fixture(index);
  GameResult game{index, fixture.round, fixture.entrants};
  game.conclusion = read_conclusion(json);
  const int black = read_count(json.at("black"));
  if (setup.has_opening_rule() && black != game.entrants[0])
    std::swap(game.entrants[0], game.entrants[1]);
  Position position(setup.rules);
  game.opening = read_saved_moves(json.at("opening"), position);
  require_intact(black == game.entrants[0] && !position.outcome().is_over());
  if (json.contains("steps")) {
    const OpeningState opening = read_saved_steps(setup, json.at("steps"));
    require_intact(opening.position() == position);
    game.steps = opening.actions();
  }
  game.moves = read_saved_moves(json.at("moves"), position);
  for (const Json& time : json.at("times_ms")) game.times.emplace_back(read_count(time));
  if (const Json& winner = json.at("winner"); !winner.is_null()) {
    require_intact(winner == "black" || winner == "white");
    game.winner = winner == "black" ? Side::kBlack : Side::kWhite;
  }
  require_intact(game.times.size() == game.moves.size() &&
                 (game.winner || !game.conclusion.is_fault()));
  return game;
}

Result<SavedMatch, ArchiveError> read_saved_match(const Json& json, Setup setup) {
  require_intact(json.at("format").get<std::string>() == kArchiveFormat);
  if (read_count(json.at("version")) > kArchiveVersion) {
    return failure(ArchiveError{ArchiveError::Kind::kNewerVersion});
  }
  // A renju match from before there was a usual limit goes on without one.
  if (json.at("setup").at("draw_after").is_null() &&
      setup.draw_after == usual_draw_after(setup.rules)) {
    setup.draw_after.reset();
  }
  if (const Json changes = Json::diff(json.at("setup"), setup_json(setup)); !changes.empty()) {
    const auto path = changes[0].at("path").get<std::string>();
    return failure(ArchiveError{ArchiveError::Kind::kOtherSetup, printable("setup" + path)});
  }
  const auto seed = parse_number<std::uint64_t>(json.at("seed").get<std::string>());
  require_intact(seed.has_value());
  setup.seed = *seed;
  SavedMatch saved{setup};
  std::set<int> seen;
  for (const Json& entry : json.at("games")) {
    const GameResult game = read_saved_game(setup, entry);
    require_intact(seen.insert(game.index).second);
    saved.scoreboard.add(game);
  }
  return saved;
}

std::string sgf_result(const GameResult& game) {
  if (!game.winner) return "0";
  std::string winner = game.winner == Side::kBlack ? "B+" : "W+";
  if (!game.conclusion.is_fault()) return winner;
  return winner + (game.conclusion.reason == Reason::kTimeout ? "T" : "F");
}

records::Record game_record(const Setup& setup, const GameResult& game) {
  namespace key = records::key;
  records::Record record(setup.rules);
  record.set_header(key::kTitle, std::to_string(game.index + 1));
  for (const Side side : kSides) {
    record.set_header(side == Side::kBlack ? key::kBlackName : key::kWhiteName,
                      setup.entrants[game.entrant_playing(side)].name);
  }
  record.set_header(key::kResult, sgf_result(game));
  if (!game.steps.empty()) {
    OpeningState opening(setup.opening_rule, setup.rules);
    for (const OpeningAction& step : game.steps) std::ignore = opening.apply(step);
    records::write_opening_headers(record, opening);
  }
  records::NodeId node = record.add_line(records::kRoot, Side::kBlack, game.opening);
  for (std::size_t i = 0; i < game.moves.size(); ++i) {
    node = record.add_node(node, {{kSides[(game.opening.size() + i) % 2], game.moves[i]}});
    record.add_property(node, key::kMoveTime, std::to_string(game.times[i].count()));
  }
  if (const Conclusion& end = game.conclusion; end.reason != Reason::kLine) {
    record.add_comment(node,
                       trim(std::string(code_of(end.reason)) + ' ' + end.step + ' ' + end.detail));
  }
  return record;
}

}  // namespace

std::string match_json(const Setup& setup, const Scoreboard& scoreboard) {
  Json report{{"format", kArchiveFormat}, {"version", archive_version(setup)}};
  for (const Entrant& entrant : setup.entrants) report["names"].push_back(entrant.name);
  report["finished"] = scoreboard.is_finished(setup);
  if (setup.is_round_robin()) {
    report.update(round_robin_json(setup, scoreboard));
  } else {
    report.update(tally_json(scoreboard.tally()));
    report["sprt"] = test_json(scoreboard.tally(), setup.test);
  }
  report["seed"] = std::to_string(setup.seed);
  report["setup"] = setup_json(setup);
  Json& games = report["games"] = Json::array();
  for (const GameResult* game : in_number_order(scoreboard))
    games.push_back(game_json(setup, *game));
  return in_lines(report);
}

std::string match_sgf(const Setup& setup, const Scoreboard& scoreboard) {
  std::string text;
  for (const GameResult* game : in_number_order(scoreboard)) {
    text += records::write_sgf(game_record(setup, *game));
  }
  return text;
}

Result<SavedMatch, ArchiveError> read_match_json(std::string_view text, const Setup& setup) {
  const auto limit_depth = [](int depth, Json::parse_event_t, const Json&) {
    constexpr int kDeepest = 16;
    require_intact(depth <= kDeepest);
    return true;
  };
  try {
    return read_saved_match(Json::parse(text, limit_depth), setup);
  } catch (const Json::exception&) {
    return failure(ArchiveError{});
  } catch (const DamagedArchive&) {
    return failure(ArchiveError{});
  }
}

}  // namespace inarow::match
