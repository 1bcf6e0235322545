#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <mutex>

#include "app/match_options.hpp"
#include "app/match_report.hpp"
#include "app/options.hpp"
#include "app/output_guard.hpp"
#include "base/utf8.hpp"
#include "lab/match/archive.hpp"
#include "lab/match/openings.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "rules/notation.hpp"
#include "text/system_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kMatchOutOption{"--out", "FILE",
                                 tr("Keep the results in a JSON file as games finish")};
constexpr Option kMatchResumeOption{"--resume", "", tr("Go on with the match in the --out file")};
constexpr Option kMatchSgfOption{"--sgf", "FILE", tr("Keep the games in an SGF file")};
constexpr Option kMatchLogOption{
    "--log", "FILE", tr("Add every protocol line, and the engines' standard error, to a file")};
constexpr Option kWriteOpeningsOption{"--write-openings", "FILE",
                                      tr("Only generate openings; - for standard output")};
constexpr Option kOpeningCountOption{"--count", "N", tr("How many openings to write (100)")};
constexpr Option kEvenOption{
    "--even", "PERCENT", tr("Write only openings in which neither side scores more, such as 65")};

[[noreturn]] void refuse_match_output(const Invocation& call, const std::string& path,
                                      const std::error_code& error) {
  throw UsageError(
      call.say(tr("cannot write {file}: {cause}"),
               {{"file", printable(path)}, {"cause", text::describe(call.language(), error)}}));
}

void write_match_file(const Invocation& call, const std::string& path, std::string_view content) {
  if (const auto done = os::replace_file(path, content); !done) {
    refuse_match_output(call, path, done.error());
  }
}

/// Only a match that is being resumed may replace what a file holds.
void check_match_output(const Invocation& call, const Option& option, bool resuming) {
  const auto path = call.value(option);
  std::error_code ignored;
  if (!path || !std::filesystem::exists(*path, ignored)) return;
  const bool is_file = std::filesystem::is_regular_file(*path, ignored);
  if (is_file && (resuming || std::filesystem::is_empty(*path, ignored))) return;
  const bool can_resume = is_file && option.name == kMatchOutOption.name;
  throw UsageError(
      call.say(can_resume ? tr("{file} exists: add --resume to go on with it, or name another file")
                          : tr("{file} exists: name another file"),
               {{"file", printable(*path)}}));
}

/// Empty without --even.
std::optional<match::Evenness> read_evenness(const Invocation& call) {
  const auto percent = call.integer(kEvenOption, 51, 99);
  if (!percent) return std::nullopt;
  if (call.has(kTimeOption)) {
    throw UsageError(call.say(tr("--even judges by --nodes, not by --time")));
  }
  return {{*percent / 100.0, call.count(kNodesOption, 1).value_or(match::Evenness{}.nodes)}};
}

int write_generated_openings(const Invocation& call) {
  constexpr int kMostOpenings = 100'000;
  if (!call.operands().empty()) {
    throw UsageError(call.say(tr("--write-openings takes no players")));
  }
  if (call.has(kOpeningRuleOption)) {
    throw UsageError(call.say(tr("--write-openings takes no --opening")));
  }
  const std::string path = *call.value(kWriteOpeningsOption);
  const match::Setup setup = read_opening_setup(call);
  const int count = call.integer(kOpeningCountOption, 1, kMostOpenings).value_or(100);
  const engine::Limits effort = read_limits(call);
  const auto evenness = read_evenness(call);
  if (path != "-") {
    check_match_output(call, kWriteOpeningsOption, false);
    write_match_file(call, path, "");
  }

  const os::InterruptWatch interrupt;
  const auto lines_of = [&](const std::vector<match::Opening>& openings) {
    std::string lines;
    for (const auto& opening : openings) lines += move_names(setup.rules, opening, "") + '\n';
    return lines;
  };
  // Even ones take long to find, so the file holds each at once.
  const auto keep = [&](const std::vector<match::Opening>& openings) {
    if (path != "-") write_match_file(call, path, lines_of(openings));
  };
  const auto openings =
      evenness ? match::generate_even_openings(setup, count, *evenness, interrupt.token(), keep)
               : match::generate_openings(setup, count, effort, interrupt.token());
  keep(openings);
  if (path == "-") std::cout << lines_of(openings);
  if (std::ssize(openings) < count) {
    call.warn(call.say(tr("only {found} of {count} openings were found"),
                       {{"found", openings.size()}, {"count", count}}));
  }
  return interrupt.exit_status();
}

text::Message archive_refusal(match::ArchiveError::Kind kind) {
  switch (kind) {
    case match::ArchiveError::Kind::kNewerVersion:
      return tr("{file} was written by a newer inarow");
    case match::ArchiveError::Kind::kOtherSetup:
      return tr("{file} holds another match: its {field} differs");
    default: return tr("{file} is not a saved match, or is damaged");
  }
}

/// Empty unless --resume finds a match to go on with.
std::optional<match::SavedMatch> load_saved_match(const Invocation& call,
                                                  const match::Setup& setup) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 30;
  if (!call.has(kMatchResumeOption)) return std::nullopt;
  const auto path = call.value(kMatchOutOption);
  if (!path) throw UsageError(call.say(tr("--resume needs --out")));
  const auto bytes = os::read_file(*path, kMostBytes);
  if (!bytes && bytes.error() == std::errc::no_such_file_or_directory) return std::nullopt;
  if (!bytes) throw unreadable_match_file(call, *path, bytes.error());
  auto saved = match::read_match_json(*bytes, setup);
  if (saved && call.has(kSeedOption) && saved->setup.seed != setup.seed) {
    saved = failure(match::ArchiveError{match::ArchiveError::Kind::kOtherSetup, "seed"});
  }
  if (saved) return std::move(*saved);
  throw UsageError(call.say(archive_refusal(saved.error().kind),
                            {{"file", printable(*path)}, {"field", saved.error().field}}));
}

void save_match(const Invocation& call, const match::Setup& setup,
                const match::Scoreboard& scoreboard) {
  if (const auto path = call.value(kMatchOutOption)) {
    write_match_file(call, *path, match::match_json(setup, scoreboard));
  }
  if (const auto path = call.value(kMatchSgfOption)) {
    write_match_file(call, *path, match::match_sgf(setup, scoreboard));
  }
}

/// Gives the exit status, which is 0 unless it was interrupted.
int play_match(const Invocation& call, const match::Setup& setup, match::Scoreboard& scoreboard) {
  match::Observer observer{
      .game_finished =
          [&](const auto& now) { std::cerr << match_progress(call.language(), setup, now); },
      .save =
          [&](const match::Scoreboard& now) {
            // The disk may have room again by the next game, and the results are still printed.
            try {
              save_match(call, setup, now);
            } catch (const UsageError& error) {
              call.warn(error.what());
            }
          }};
  std::ofstream log;
  std::mutex log_mutex;
  if (const auto path = call.value(kMatchLogOption)) {
    log.open(std::filesystem::path(*path), std::ios::app | std::ios::binary);
    if (!log) refuse_match_output(call, *path, {errno, std::generic_category()});
    observer.trace = [&](int game, const match::Entrant& entrant, match::Channel channel,
                         std::string_view line) {
      const std::lock_guard lock(log_mutex);
      log << game + 1 << ' ' << entrant.name << ' ' << static_cast<char>(channel) << ' '
          << printable(line) << '\n'
          << std::flush;
    };
  }
  const os::InterruptWatch interrupt;
  std::cerr << match_heading(call.language(), setup);
  match::run_match(setup, scoreboard, observer, interrupt.token());
  return scoreboard.is_finished(setup) ? 0 : interrupt.exit_status();
}

int run_match_command(const Invocation& call) {
  if (call.has(kWriteOpeningsOption)) return write_generated_openings(call);
  if (call.has(kOpeningCountOption)) {
    throw UsageError(call.say(tr("--count goes with --write-openings; a match takes --games")));
  }
  if (call.has(kEvenOption)) {
    throw UsageError(call.say(tr("--even goes with --write-openings")));
  }
  match::Setup setup = read_match_setup(call);
  match::Scoreboard scoreboard;
  auto saved = load_saved_match(call, setup);
  check_match_output(call, kMatchOutOption, saved.has_value());
  check_match_output(call, kMatchSgfOption, saved.has_value());
  if (call.has(kMatchOutOption) && call.value(kMatchOutOption) == call.value(kMatchSgfOption)) {
    throw UsageError(call.say(tr("--out and --sgf need different files")));
  }
  protect_inputs(call, kMatchSgfOption, {kMatchOpeningsOption, kMatchOutOption}, call.operands());
  protect_inputs(call, kMatchLogOption, {kMatchOpeningsOption, kMatchOutOption, kMatchSgfOption},
                 call.operands());
  if (saved) {
    setup = std::move(saved->setup);
    scoreboard = std::move(saved->scoreboard);
  }
  save_match(call, setup, scoreboard);

  const int status = play_match(call, setup, scoreboard);
  std::cout << (call.has(kJsonOption) ? match::match_json(setup, scoreboard)
                                      : match_summary(call.language(), setup, scoreboard));
  if (status == 0) {
    save_match(call, setup, scoreboard);
    return 0;
  }
  std::cerr << call.say(call.has(kMatchOutOption)
                            ? tr("Interrupted. The same command with --resume goes on.\n")
                            : tr("Interrupted. A match run with --out can be resumed.\n"));
  return status;
}

}  // namespace

Command match_command() {
  std::vector<Option> options = match_setup_options();
  options.insert(options.end(),
                 {kMatchOutOption, kMatchResumeOption, kMatchSgfOption, kMatchLogOption,
                  kJsonOption, kWriteOpeningsOption, kOpeningCountOption, kEvenOption});
  return {"match",
          "PLAYER PLAYER...",
          tr("Play Gomocup engines or levels against each other"),
          options,
          {"match level:4 level:3 --games 20", "match level:1 extend-and-block",
           "match ./pbrain-new './pbrain-old --fast' --time 0.1 --sprt 0,10 --out test.json",
           "match ./pbrain-mine level:2 level:3 level:4 --games 20 --opening swap2",
           "match level:8 level:7 --game renju --opening taraguchi10",
           "match --write-openings renju.txt --game renju --count 50"},
          run_match_command};
}

}  // namespace inarow::app
