#include "app/match_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/utf8.hpp"
#include "lab/match/standings.hpp"
#include "text/opening_rule_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::app {
namespace {

text::Message match_fault_wording(const match::Conclusion& end) {
  switch (end.reason) {
    case match::Reason::kForbiddenMove: return tr("{name} answered {step} with a forbidden move");
    case match::Reason::kIllegalMove: return tr("{name} answered {step} with an illegal move");
    case match::Reason::kCannotStart: return tr("{name} could not be run for {step}");
    case match::Reason::kRefusal: return tr("{name} refused {step}");
    case match::Reason::kGibberish: return tr("{name} gave no readable answer to {step}");
    case match::Reason::kTimeout: return tr("{name} did not answer {step} in time");
    default:
      if (end.signal) {
        return tr("{name} crashed at {step} with signal {number}");
      }
      if (end.exit_status) {
        return tr("{name} exited at {step} with status {number}");
      }
      return tr("{name} closed its output at {step}");
  }
}

std::string match_fault(text::Language language, const match::Setup& setup,
                        const match::GameResult& game) {
  const match::Conclusion& end = game.conclusion;
  return say(language, match_fault_wording(end),
             {{"name", setup.entrants[game.losing_entrant()].name},
              {"step", end.step},
              {"number", end.signal.value_or(end.exit_status.value_or(0))}});
}

std::string with_fault_detail(const std::string& words, const match::GameResult& game) {
  return game.conclusion.detail.empty() ? words : words + " [" + game.conclusion.detail + "]";
}

std::string match_game_outcome(text::Language language, const match::Setup& setup,
                               const match::GameResult& game) {
  if (game.conclusion.is_fault())
    return with_fault_detail(match_fault(language, setup, game), game);
  const auto moves = game.opening.size() + game.moves.size();
  if (!game.winner) return say(language, tr("drawn at move {moves}"), {{"moves", moves}});
  return say(language, tr("{name} wins as {side} at move {moves}"),
             {{"name", setup.entrants[game.entrant_playing(*game.winner)].name},
              {"side", game.winner == Side::kBlack ? say(language, tr("Black"))
                                                   : say(language, tr("White"))},
              {"moves", moves}});
}

std::string signed_elo(double elo) {
  return std::isinf(elo) ? fmt::format("{:+}", elo) : fmt::format("{:+}", std::lround(elo));
}

std::string match_elo(text::Language language, const match::EloEstimate& estimate) {
  return say(language, tr("Elo {elo} ({low} to {high})"),
             {{"elo", signed_elo(estimate.elo)},
              {"low", signed_elo(estimate.low)},
              {"high", signed_elo(estimate.high)}});
}

std::string match_test_line(text::Language language, const match::Hypotheses& hypotheses,
                            const match::Tally& tally) {
  const auto test = match::sequential_test(tally.pairs(), hypotheses);
  const std::string verdict =
      test.is_decided()
          ? say(language, tr("Elo {elo} is accepted"),
                {{"elo",
                  fmt::format("{:+g}", test.accepts_elo1() ? hypotheses.elo1 : hypotheses.elo0)}})
          : say(language, tr("undecided"));
  return say(
      language,
      tr("Sequential test of Elo {low} against {high}: {verdict} (LLR {ratio}, bounds ±{bound})\n"),
      {{"low", fmt::format("{:+g}", hypotheses.elo0)},
       {"high", fmt::format("{:+g}", hypotheses.elo1)},
       {"verdict", verdict},
       {"ratio", fmt::format("{:.2f}", test.log_likelihood_ratio)},
       {"bound", fmt::format("{:.2f}", match::SequentialTest::kBound)}});
}

std::string match_time_lines(text::Language language, const match::Setup& setup,
                             const match::Scoreboard& scoreboard) {
  struct Use {
    Milliseconds total{0};
    Milliseconds longest{0};
    int moves = 0;
  };
  std::vector<Use> uses(setup.entrants.size());
  for (const match::GameResult& game : scoreboard.games()) {
    for (std::size_t i = 0; i < game.times.size(); ++i) {
      Use& use = uses[game.entrant_playing(kSides[(game.opening.size() + i) % 2])];
      use = {use.total + game.times[i], std::max(use.longest, game.times[i]), use.moves + 1};
    }
  }
  std::string lines;
  for (std::size_t i = 0; i < uses.size(); ++i) {
    if (uses[i].moves == 0) continue;
    lines += say(language, tr("{name} took {mean} ms a move, and {longest} ms at most\n"),
                 {{"name", setup.entrants[i].name},
                  {"mean", uses[i].total.count() / uses[i].moves},
                  {"longest", uses[i].longest.count()}});
  }
  return lines;
}

/// One line for each kind of fault, with its count and its first game.
std::string match_fault_lines(text::Language language, const match::Setup& setup,
                              const match::Scoreboard& scoreboard) {
  std::map<std::string, std::vector<const match::GameResult*>> kinds;
  for (const match::GameResult& game : scoreboard.games()) {
    if (game.conclusion.is_fault()) kinds[match_fault(language, setup, game)].push_back(&game);
  }
  std::string lines =
      say(language, kinds.empty() ? tr("No game was forfeited\n") : tr("Forfeits:\n"));
  for (const auto& [fault, games] : kinds) {
    const match::GameResult& first = *std::ranges::min(games, {}, &match::GameResult::index);
    lines += with_fault_detail(
        say(language, tr("  {count} × {fault}, first in game {game}"),
            {{"count", games.size()}, {"fault", fault}, {"game", first.index + 1}}),
        first);
    lines += '\n';
  }
  return lines;
}

/// The cells in columns: that of the names to the left, the others to the right.
std::string in_columns(const std::vector<std::vector<std::string>>& rows) {
  constexpr std::size_t kNameColumn = 1;
  std::vector<int> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], display_width(row[i]));
  }
  std::string lines;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string gap(widths[i] - display_width(row[i]), ' ');
      lines += i == kNameColumn ? row[i] + gap : gap + row[i];
      lines += i + 1 < row.size() ? "  " : "\n";
    }
  }
  return lines;
}

std::string cross_table(text::Language language, const match::Setup& setup,
                        const match::Scoreboard& scoreboard) {
  const auto table = match::standings(setup, scoreboard);
  std::vector<std::vector<std::string>> rows{{"", say(language, tr("cross table", "Player")), "Elo",
                                              "±", say(language, tr("cross table", "Points")),
                                              say(language, tr("cross table", "Games"))}};
  for (const match::Standing& standing : table) {
    const std::string number = std::to_string(rows.size());
    rows.front().push_back(number);
    rows.push_back({number, setup.entrants[standing.entrant].name, signed_elo(standing.elo),
                    std::to_string(std::lround(standing.margin)),
                    fmt::format("{:.1f}", standing.results.points()),
                    std::to_string(standing.results.games())});
    for (const match::Standing& other : table) {
      const match::Results results = scoreboard.results(standing.entrant, other.entrant);
      rows.back().push_back(results.games() == 0 ? "-" : fmt::format("{:.1f}", results.points()));
    }
  }
  return in_columns(rows) +
         say(language, tr("A numbered column holds the points scored against that player. "
                          "Ratings average 0, and ± is for 95% confidence.\n"));
}

std::string head_to_head(text::Language language, const match::Setup& setup,
                         const match::Tally& tally) {
  const match::Results& results = tally.results();
  std::string lines = say(
      language,
      tr("{first} against {second}: {wins} won, {losses} lost, {draws} drawn, score {score}%\n"),
      {{"first", setup.entrants[0].name},
       {"second", setup.entrants[1].name},
       {"wins", results.wins},
       {"losses", results.losses},
       {"draws", results.draws},
       {"score", fmt::format("{:.1f}", 100 * results.score())}});
  lines += match_pair_lines(language, tally.pairs());
  if (setup.test) lines += match_test_line(language, *setup.test, tally);
  return lines;
}

}  // namespace

std::string match_heading(text::Language language, const match::Setup& setup) {
  std::string game = text::game_title(language, setup.rules);
  if (setup.has_opening_rule())
    game += " (" + text::opening_title(language, setup.opening_rule) + ')';
  if (setup.is_round_robin()) {
    return say(language, tr("Round robin of {count} players: {game}, seed {seed}\n"),
               {{"count", setup.entrants.size()}, {"game", game}, {"seed", setup.seed}});
  }
  return say(language, tr("{first} against {second}: {game}, seed {seed}\n"),
             {{"first", setup.entrants[0].name},
              {"second", setup.entrants[1].name},
              {"game", game},
              {"seed", setup.seed}});
}

std::string match_progress(text::Language language, const match::Setup& setup,
                           const match::Scoreboard& scoreboard) {
  const match::GameResult& game = scoreboard.games().back();
  const std::string outcome = match_game_outcome(language, setup, game);
  std::string line = fmt::format("{}/{}  ", scoreboard.games().size(), setup.total_games());
  if (setup.is_round_robin()) {
    return line + say(language, tr("game {number}, {first} against {second}: {outcome}\n"),
                      {{"number", game.index + 1},
                       {"first", setup.entrants[game.entrants[0]].name},
                       {"second", setup.entrants[game.entrants[1]].name},
                       {"outcome", outcome}});
  }
  const match::Tally tally = scoreboard.tally();
  const match::Results& results = tally.results();
  line += fmt::format("+{} -{} ={}  ", results.wins, results.losses, results.draws);
  if (const auto estimate = match::estimate_elo(tally.pairs())) {
    line += match_elo(language, *estimate) + "  ";
  }
  if (setup.test) {
    line += fmt::format("LLR {:.2f}  ",
                        match::sequential_test(tally.pairs(), *setup.test).log_likelihood_ratio);
  }
  return line + say(language, tr("game {number}: {outcome}\n"),
                    {{"number", game.index + 1}, {"outcome", outcome}});
}

std::string match_pair_lines(text::Language language, const match::PairCounts& pairs) {
  const auto estimate = match::estimate_elo(pairs);
  if (!estimate) return "";
  return say(language,
             tr("{elo}, with 95% confidence\nPairs worth 0, ½, 1, 1½ and 2 points: {pairs}\n"),
             {{"elo", match_elo(language, *estimate)},
              {"pairs", fmt::format("{}", fmt::join(pairs, " "))}});
}

std::string match_summary(text::Language language, const match::Setup& setup,
                          const match::Scoreboard& scoreboard) {
  if (scoreboard.games().empty()) return say(language, tr("No game was finished\n"));
  const std::string lines = setup.is_round_robin()
                                ? cross_table(language, setup, scoreboard)
                                : head_to_head(language, setup, scoreboard.tally());
  return lines + match_time_lines(language, setup, scoreboard) +
         match_fault_lines(language, setup, scoreboard);
}

}  // namespace inarow::app
