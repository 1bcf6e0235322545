#include "app/match_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "text/rules_text.hpp"

namespace inarow::app {
namespace {

text::Message match_fault_wording(const match::Conclusion& end) {
  switch (end.reason) {
    case match::Reason::kForbiddenMove:
      return {"{name} answered {step} with a forbidden move", "{name} 应答 {step} 时下了禁手"};
    case match::Reason::kIllegalMove:
      return {"{name} answered {step} with an illegal move", "{name} 应答 {step} 时下了非法着法"};
    case match::Reason::kCannotStart:
      return {"{name} could not be run for {step}", "{name} 在 {step} 之前未能启动"};
    case match::Reason::kRefusal: return {"{name} refused {step}", "{name} 拒绝了 {step}"};
    case match::Reason::kGibberish:
      return {"{name} gave no readable answer to {step}", "{name} 对 {step} 的应答无法识别"};
    case match::Reason::kTimeout:
      return {"{name} did not answer {step} in time", "{name} 未能及时应答 {step}"};
    default:
      if (end.signal) {
        return {"{name} crashed at {step} with signal {number}",
                "{name} 在 {step} 时崩溃（信号 {number}）"};
      }
      if (end.exit_status) {
        return {"{name} exited at {step} with status {number}",
                "{name} 在 {step} 时退出（状态 {number}）"};
      }
      return {"{name} closed its output at {step}", "{name} 在 {step} 时关闭了输出"};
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
  if (!game.winner)
    return say(language, {"drawn at move {moves}", "第 {moves} 手和棋"}, {{"moves", moves}});
  return say(language,
             {"{name} wins as {side} at move {moves}", "{name} 执{side}，第 {moves} 手获胜"},
             {{"name", setup.entrants[1 - game.losing_entrant()].name},
              {"side", game.winner == Side::kBlack ? say(language, {"Black", "黑"})
                                                   : say(language, {"White", "白"})},
              {"moves", moves}});
}

std::string signed_elo(double elo) {
  return std::isinf(elo) ? fmt::format("{:+}", elo) : fmt::format("{:+}", std::lround(elo));
}

std::string match_elo(text::Language language, const match::EloEstimate& estimate) {
  return say(language, {"Elo {elo} ({low} to {high})", "Elo {elo}（{low} 至 {high}）"},
             {{"elo", signed_elo(estimate.elo)},
              {"low", signed_elo(estimate.low)},
              {"high", signed_elo(estimate.high)}});
}

std::string match_test_line(text::Language language, const match::Hypotheses& hypotheses,
                            const match::Tally& tally) {
  const auto test = match::sequential_test(tally.pairs(), hypotheses);
  const std::string verdict =
      test.is_decided()
          ? say(language, {"Elo {elo} is accepted", "接受 Elo {elo}"},
                {{"elo",
                  fmt::format("{:+g}", test.accepts_elo1() ? hypotheses.elo1 : hypotheses.elo0)}})
          : say(language, {"undecided", "尚无结论"});
  return say(
      language,
      {"Sequential test of Elo {low} against {high}: {verdict} (LLR {ratio}, bounds ±{bound})\n",
       "序贯检验 Elo {low} 对 {high}：{verdict}（LLR {ratio}，界限 ±{bound}）\n"},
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
  std::array<Use, 2> uses;
  for (const match::GameResult& game : scoreboard.games()) {
    for (std::size_t i = 0; i < game.times.size(); ++i) {
      Use& use = uses[match::entrant_playing(kSides[(game.opening.size() + i) % 2], game.index)];
      use = {use.total + game.times[i], std::max(use.longest, game.times[i]), use.moves + 1};
    }
  }
  std::string lines;
  for (std::size_t i = 0; i < uses.size(); ++i) {
    if (uses[i].moves == 0) continue;
    lines += say(language,
                 {"{name} took {mean} ms a move, and {longest} ms at most\n",
                  "{name} 平均每步 {mean} 毫秒，最长 {longest} 毫秒\n"},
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
      say(language, kinds.empty() ? text::Message{"No game was forfeited\n", "没有对局被判负\n"}
                                  : text::Message{"Forfeits:\n", "判负的对局：\n"});
  for (const auto& [fault, games] : kinds) {
    const match::GameResult& first = *std::ranges::min(games, {}, &match::GameResult::index);
    lines += with_fault_detail(
        say(language,
            {"  {count} × {fault}, first in game {game}",
             "  {count} × {fault}，首见于第 {game} 局"},
            {{"count", games.size()}, {"fault", fault}, {"game", first.index + 1}}),
        first);
    lines += '\n';
  }
  return lines;
}

}  // namespace

std::string match_heading(text::Language language, const match::Setup& setup) {
  return say(language,
             {"{first} against {second}: {game}, seed {seed}\n",
              "{first} 对 {second}：{game}，随机种子 {seed}\n"},
             {{"first", setup.entrants[0].name},
              {"second", setup.entrants[1].name},
              {"game", text::game_title(language, setup.rules)},
              {"seed", setup.seed}});
}

std::string match_progress(text::Language language, const match::Setup& setup,
                           const match::Scoreboard& scoreboard) {
  const match::Tally& tally = scoreboard.tally();
  std::string line = fmt::format("{}/{}  +{} -{} ={}  ", tally.games(), setup.games, tally.wins(),
                                 tally.losses(), tally.draws());
  if (const auto estimate = match::estimate_elo(tally.pairs())) {
    line += match_elo(language, *estimate) + "  ";
  }
  if (setup.test) {
    line += fmt::format("LLR {:.2f}  ",
                        match::sequential_test(tally.pairs(), *setup.test).log_likelihood_ratio);
  }
  const match::GameResult& game = scoreboard.games().back();
  return line +
         say(language, {"game {number}: {outcome}\n", "第 {number} 局：{outcome}\n"},
             {{"number", game.index + 1}, {"outcome", match_game_outcome(language, setup, game)}});
}

std::string match_pair_lines(text::Language language, const match::PairCounts& pairs) {
  const auto estimate = match::estimate_elo(pairs);
  if (!estimate) return "";
  return say(language,
             {"{elo}, with 95% confidence\nPairs worth 0, ½, 1, 1½ and 2 points: {pairs}\n",
              "{elo}，置信度 95%\n每两局得 0、½、1、1½、2 分的次数：{pairs}\n"},
             {{"elo", match_elo(language, *estimate)},
              {"pairs", fmt::format("{}", fmt::join(pairs, " "))}});
}

std::string match_summary(text::Language language, const match::Setup& setup,
                          const match::Scoreboard& scoreboard) {
  const match::Tally& tally = scoreboard.tally();
  if (tally.games() == 0) return say(language, {"No game was finished\n", "没有下完的对局\n"});
  std::string lines =
      say(language,
          {"{first} against {second}: {wins} won, {losses} lost, {draws} drawn, score {score}%\n",
           "{first} 对 {second}：{wins} 胜 {losses} 负 {draws} 和，得分率 {score}%\n"},
          {{"first", setup.entrants[0].name},
           {"second", setup.entrants[1].name},
           {"wins", tally.wins()},
           {"losses", tally.losses()},
           {"draws", tally.draws()},
           {"score", fmt::format("{:.1f}", 100 * tally.score())}});
  lines += match_pair_lines(language, tally.pairs());
  if (setup.test) lines += match_test_line(language, *setup.test, tally);
  return lines + match_time_lines(language, setup, scoreboard) +
         match_fault_lines(language, setup, scoreboard);
}

}  // namespace inarow::app
