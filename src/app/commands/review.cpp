#include "coach/review.hpp"

#include <iostream>

#include "app/live_text.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "app/review_report.hpp"
#include "base/utf8.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "records/sgf.hpp"
#include "text/analysis_text.hpp"
#include "text/study_text.hpp"
#include "text/system_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kReviewTimeOption{
    kTimeOption.name, "SECONDS", {"The time for each game", "每局复盘的时间（秒）"}};
constexpr Option kReviewSgfOption{
    "--sgf", "FILE", {"Also write the games with the review's notes", "另存带有复盘评注的棋谱"}};
constexpr Option kReviewPuzzlesOption{
    "--puzzles", "", {"Add the missed wins to your puzzles", "把错失的胜机加入你的习题"}};

/// Stops early, with the reviews that are finished, on Ctrl-C.
std::vector<ReviewedGame> review_in_turn(const Invocation& call, const coach::Effort& effort,
                                         const std::vector<records::LoadedGame>& games) {
  const os::InterruptWatch interrupt;
  std::vector<ReviewedGame> reviewed;
  for (const records::LoadedGame& game : games) {
    const int number = static_cast<int>(reviewed.size()) + 1;
    LiveText live(os::Stream::kError);
    const auto review =
        coach::review_game(game.position, effort, interrupt.token(), [&](double done) {
          live.show(call.say(
              {"Reviewing game {number} of {count}: {done}. Ctrl-C cancels.\n",
               "正在复盘第 {number} 局（共 {count} 局）：{done}。按 Ctrl-C 取消。\n"},
              {{"number", number}, {"count", games.size()}, {"done", text::percent(done)}}));
        });
    live.show("");
    if (!review) break;
    reviewed.push_back({game.record, *review});
    if (!call.has(kJsonOption)) {
      std::cout << review_page(call.language(), reviewed.back(), number, std::ssize(games))
                << std::flush;
    }
  }
  return reviewed;
}

void write_annotated_games(const Invocation& call, const std::string& file,
                           const std::vector<ReviewedGame>& games) {
  std::string sgf;
  for (const ReviewedGame& game : games) {
    sgf += records::write_sgf(text::annotated(call.language(), game.review, game.record));
  }
  if (const auto written = os::replace_file(file, sgf); !written) {
    throw UsageError(call.say(
        {"cannot write {name}: {cause}", "无法写入 {name}：{cause}"},
        {{"name", printable(file)}, {"cause", text::describe(call.language(), written.error())}}));
  }
}

void keep_missed_wins(const Invocation& call, const std::vector<ReviewedGame>& games) {
  int added = 0;
  const auto book = coach::update_puzzle_book(os::data_folder(), [&](coach::PuzzleBook& own) {
    for (const ReviewedGame& game : games) added += own.add(coach::puzzles_from(game.review));
  });
  if (!book) throw UsageError(text::describe(call.language(), book.error()));
  std::cerr << call.say({"New puzzles: {count}\n", "新增习题：{count}\n"}, {{"count", added}});
}

int run_review(const Invocation& call) {
  const engine::Limits limits = read_limits(call);
  std::vector<records::LoadedGame> games;
  for_each_game(call, [&](const records::LoadedGame& game) { games.push_back(game); });

  const auto reviewed = review_in_turn(call, {limits.time, limits.nodes, limits.threads}, games);
  const bool cancelled = reviewed.size() < games.size();
  if (call.has(kJsonOption)) std::cout << review_json(call.language(), reviewed, cancelled) << '\n';
  if (call.has(kReviewPuzzlesOption)) keep_missed_wins(call, reviewed);
  if (cancelled) {
    // The file may be the one that was read, so it is never replaced by fewer games.
    call.warn(call.say(call.has(kReviewSgfOption)
                           ? text::Message{"cancelled; no file was written", "已取消，没有写入文件"}
                           : text::Message{"cancelled", "已取消"}));
  } else if (const auto file = call.value(kReviewSgfOption)) {
    write_annotated_games(call, *file, reviewed);
  }
  return 0;
}

}  // namespace

Command review_command() {
  return {"review",
          "POSITION",
          {"Show where a game turned, and why", "复盘：指出对局的转折点及其原因"},
          with_position_options({kReviewTimeOption, kNodesOption, kThreadsOption, kReviewSgfOption,
                                 kReviewPuzzlesOption, kJsonOption}),
          {"review game.psq", "review a1 b2 c3 a3 c1 b1 c2 --game tictactoe",
           "review match.sgf --sgf reviewed.sgf"},
          run_review};
}

}  // namespace inarow::app
