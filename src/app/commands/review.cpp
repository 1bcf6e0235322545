#include "coach/review.hpp"

#include <algorithm>
#include <iostream>

#include "app/live_text.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "app/review_report.hpp"
#include "base/utf8.hpp"
#include "os/environment.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "play/puzzle_file.hpp"
#include "records/limits.hpp"
#include "records/opening_headers.hpp"
#include "records/sgf.hpp"
#include "text/analysis_text.hpp"
#include "text/study_text.hpp"
#include "text/system_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kReviewTimeOption{kTimeOption.name, "SECONDS", tr("The time for each game")};
constexpr Option kReviewSgfOption{"--sgf", "FILE",
                                  tr("Also write the games with the review's notes")};
constexpr Option kReviewPuzzlesOption{"--puzzles", "", tr("Add the missed wins to your puzzles")};

constexpr Option kReviewPlayerOption{"--player", "black|white",
                                     tr("Put this side's mistakes first")};

std::optional<Side> reviewed_player(const Invocation& call) {
  const auto name = call.value(kReviewPlayerOption);
  if (!name) return std::nullopt;
  if (name != "black" && name != "white")
    call.reject(kReviewPlayerOption, call.say(tr("black or white")));
  return name == "black" ? Side::kBlack : Side::kWhite;
}

/// Other programs record the offers, but not the rule.
coach::RuledOpening ruled_opening(const records::Record& record) {
  if (const auto opening = records::opening_of(record)) return coach::RuledOpening::of(*opening);
  return {.offers = records::fifth_offers(record)};
}

struct GameToReview {
  records::LoadedGame game;
  GamePlace place;
};

/// Stops early, with the reviews that are finished, on Ctrl-C. `count` includes skipped games.
std::vector<ReviewedGame> review_in_turn(const Invocation& call, const coach::Effort& effort,
                                         const std::vector<GameToReview>& games, int count) {
  const std::optional<Side> player = reviewed_player(call);
  const os::InterruptWatch interrupt;
  std::vector<ReviewedGame> reviewed;
  for (const auto& [game, place] : games) {
    const int number = place.number;
    LiveText live(os::Stream::kError);
    const auto review = coach::review_game(
        game.position, effort, interrupt.token(),
        [&](double done) {
          live.show(
              call.say(tr("Reviewing game {number} of {count}: {done}. Ctrl-C cancels.\n"),
                       {{"number", number}, {"count", count}, {"done", text::percent(done)}}));
        },
        player, ruled_opening(game.record));
    live.show("");
    if (!review) break;
    reviewed.push_back({game.record, *review, number});
    if (!call.has(kJsonOption)) {
      std::cout << (reviewed.size() > 1 ? "\n" : "")
                << review_page(call.language(), reviewed.back(), count) << std::flush;
    }
  }
  return reviewed;
}

[[noreturn]] void refuse_review_file(const Invocation& call, const std::string& file,
                                     const std::error_code& error) {
  throw UsageError(
      call.say(tr("cannot write {name}: {cause}"),
               {{"name", printable(file)}, {"cause", text::describe(call.language(), error)}}));
}

/// What `file` is to hold: `notes(i)` for `games[i]`. If it is one of the inputs, its games are
/// replaced where they stand and the rest of it is kept; where that cannot be done, it is refused.
std::string review_file_content(const Invocation& call, const std::string& file,
                                const GameInput& input, const std::vector<GameToReview>& games,
                                const std::function<records::Record(std::size_t)>& notes) {
  std::vector<bool> is_output;
  for (const GameSource& source : input.sources()) {
    is_output.push_back(!source.name.empty() && would_replace(file, source.file));
  }
  std::map<std::size_t, records::Record> in_place;
  std::string added;
  for (std::size_t i = 0; i < games.size(); ++i) {
    const auto& [game, place] = games[i];
    if (!is_output[place.source]) {
      added += records::write_sgf(notes(i));
    } else if (std::ranges::any_of(game.warnings, &records::Problem::move_dropped)) {
      refuse_to_replace_input(call, kReviewSgfOption);
    } else {
      in_place.emplace(place.index, notes(i));
    }
  }
  if (std::ranges::count(is_output, true) == 0) return added;
  const auto bytes = os::read_file(file, records::kMaxFileBytes);
  if (!bytes) refuse_review_file(call, file, bytes.error());
  const auto replaced = records::replace_games(*bytes, input.options(), in_place);
  if (!replaced) refuse_to_replace_input(call, kReviewSgfOption);
  return *replaced + added;
}

void keep_missed_wins(const Invocation& call, const std::vector<ReviewedGame>& games) {
  int added = 0;
  const auto book = play::update_puzzle_book(os::data_folder(), [&](coach::PuzzleBook& own) {
    for (const ReviewedGame& game : games) added += own.add(coach::puzzles_from(game.review));
  });
  if (!book) throw UsageError(text::describe(call.language(), book.error()));
  std::cerr << call.say(tr("New puzzles: {count}\n"), {{"count", added}});
}

int run_review(const Invocation& call) {
  const engine::Limits limits = read_limits(call);
  GameInput input(call, RuleNotice::kAlways);
  std::vector<GameToReview> games;
  const int status = input.take_each([&](records::LoadedGame game, const GamePlace& place) {
    games.push_back({std::move(game), place});
  });
  if (games.empty()) throw UsageError(call.say(tr("no game could be read")));
  const auto file = call.value(kReviewSgfOption);
  // A refusal should come before the work, not after it.
  if (file) {
    review_file_content(call, *file, input, games, [&](auto i) { return games[i].game.record; });
  }

  const auto reviewed =
      review_in_turn(call, {limits.time, limits.nodes, limits.threads}, games, input.game_count());
  const bool cancelled = reviewed.size() < games.size();
  if (call.has(kJsonOption)) std::cout << review_json(call.language(), reviewed, cancelled) << '\n';
  if (call.has(kReviewPuzzlesOption)) keep_missed_wins(call, reviewed);
  if (cancelled) {
    call.warn(call.say(file ? tr("cancelled; no file was written") : tr("cancelled")));
  } else if (file) {
    const std::string sgf = review_file_content(call, *file, input, games, [&](std::size_t i) {
      return text::annotated(call.language(), reviewed[i].review, reviewed[i].record);
    });
    if (const auto written = os::replace_file(*file, sgf); !written) {
      refuse_review_file(call, *file, written.error());
    }
  }
  return status;
}

}  // namespace

Command review_command() {
  return {"review",
          "POSITION",
          tr("Show where a game turned, and why"),
          with_position_options({kReviewTimeOption, kNodesOption, kThreadsOption, kReviewSgfOption,
                                 kReviewPuzzlesOption, kReviewPlayerOption, kJsonOption}),
          {"review game.psq", "review a1 b2 c3 a3 c1 b1 c2 --game tictactoe",
           "review match.sgf --sgf reviewed.sgf"},
          run_review};
}

}  // namespace inarow::app
