#include <fmt/format.h>

#include <iostream>

#include "app/match_options.hpp"
#include "app/match_report.hpp"
#include "app/options.hpp"
#include "app/output_guard.hpp"
#include "app/weights_input.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "lab/train/fit.hpp"
#include "lab/train/tune.hpp"
#include "os/files.hpp"
#include "text/system_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kTrainOut{"--out", "FILE", tr("Where selfplay, fit and tune write")};
constexpr Option kTrainTables{"--tables", "FILE", tr("The same as --weights")};
constexpr Option kTrainNetwork{"--network", "", tr("Make fit train a network, not only tables")};
constexpr Option kTrainFrom{"--from", "FILE", tr("Make fit train this network further")};
constexpr Option kTrainRate{
    "--rate", "PERCENT",
    tr("The learning rate with --from, as a share of a fresh start's (default 25)")};
constexpr Option kTrainGames{"--games", "N", tr("How many games (default 1000)")};
constexpr Option kTrainEpochs{"--epochs", "N", tr("Passes that fit makes (default 6)")};
constexpr Option kTrainSet{"--set", "NAME=N,...", tr("Change search parameters in tune and duel")};

constexpr Option kTrainAgainst{"--against", "FILE", tr("The weights that duel plays against")};

Result<train::Games, std::string> read_shard_file(const Invocation& call, const std::string& path) {
  return read_training_file(call, path).and_then([&](const std::string& bytes) {
    return train::read_shard(bytes).map_error(
        [&](BinaryFileError error) { return about_file(call, path, error); });
  });
}

void write_training_file(const Invocation& call, const std::string& path, std::string_view bytes) {
  if (const auto written = os::replace_file(path, bytes); !written) {
    throw std::runtime_error(
        about_file(call, path, text::describe(call.language(), written.error())));
  }
}

engine::Config config_to_train(const Invocation& call, const Option& option) {
  const auto config = read_engine_config(call, option);
  return (config ? *config : engine::Config::strongest()).under(read_rules(call).rule());
}

train::Contender contender_to_train(const Invocation& call) {
  auto contender = config_to_train(call, call.has(kTrainTables) ? kTrainTables : kWeightsOption);
  const auto changes = call.value(kTrainSet).value_or("");
  for (const auto change : split(changes, ", ")) {
    const auto parts = split(change, "=");
    const auto& all = engine::search::kParameters;
    const auto* parameter = parts.size() == 2
                                ? std::ranges::find(all, parts[0], &engine::search::Parameter::name)
                                : all.end();
    const auto number = parameter != all.end() ? parse_number<short>(parts[1]) : std::nullopt;
    if (!number) {
      call.reject(kTrainSet, call.say(tr("search parameters such as blend=16,window=40")));
    }
    contender.tuning.*parameter->field = *number;
  }
  return contender;
}

int games_to_train(const Invocation& call) {
  return call.integer(kTrainGames, 2, 10'000'000).value_or(1000);
}

int epochs_to_train(const Invocation& call) {
  return call.integer(kTrainEpochs, 1, 1000).value_or(6);
}

std::optional<int> rate_to_train(const Invocation& call) {
  return call.integer(kTrainRate, 1, 400);
}

int threads_to_train(const Invocation& call) { return read_limits(call).threads; }

train::Bout bout_to_train(const Invocation& call) {
  const RuleSet rules = read_rules(call);
  if (rules.k() != 5) {
    throw UsageError(call.say(tr("only five in a row is trained")));
  }
  return {rules, games_to_train(call) / 2, call.count(kNodesOption, 1).value_or(5000),
          call.count(kSeedOption, 0).value_or(1), read_opening_list(call, rules)};
}

train::SelfPlayJob self_play_job(const Invocation& call) {
  if (call.has(kMatchOpeningsOption)) {
    throw UsageError(call.say(tr("--openings goes with duel; games to train on make their own")));
  }
  const auto bout = bout_to_train(call);
  return {bout.rules, contender_to_train(call), games_to_train(call), bout.nodes, bout.seed};
}

/// Asked for before the work starts, so that none is wasted.
std::string training_output(const Invocation& call) {
  const auto path = call.value(kTrainOut);
  if (!path) throw UsageError(call.say(tr("--out FILE is needed")));
  // The network of --from may be replaced, as it is the one that is trained further.
  protect_inputs(call, kTrainOut, {kWeightsOption, kTrainTables},
                 std::span(call.operands()).subspan(1));
  return *path;
}

bool is_next_tenth(int done, int total) { return 10LL * done / total > 10LL * (done - 1) / total; }

/// Every finished game is kept in a part file, which a second run of the same job resumes from.
void run_self_play(const Invocation& call) {
  const std::string path = training_output(call);
  const auto job = self_play_job(call);
  const std::string part = fmt::format("{}.{}-{}.part", path, job.seed, job.nodes);
  train::Games played = read_shard_file(call, part).value_or(train::Games{});
  std::erase_if(played, [&](const train::SelfPlayGame& game) { return game.rules != job.rules; });
  if (std::ssize(played) > job.games) played.resize(job.games);
  const auto keep = [&](const train::Games& games) {
    write_training_file(call, part, train::write_shard(games));
    const auto done = static_cast<int>(games.size());
    if (is_next_tenth(done, job.games)) std::cerr << done << '/' << job.games << '\n';
  };
  write_training_file(call, path, train::write_shard(train::self_play(job, played, keep)));
  std::error_code ignored;
  std::filesystem::remove(part, ignored);
}

train::Games games_to_fit(const Invocation& call) {
  train::Games games;
  for (const std::string& path : std::span(call.operands()).subspan(1)) {
    if (const auto shard = read_shard_file(call, path)) {
      games.insert(games.end(), shard->begin(), shard->end());
    } else {
      call.warn(shard.error());
    }
  }
  if (games.empty()) {
    throw UsageError(call.say(tr("there are no games to fit")));
  }
  return games;
}

/// Null without --from.
std::shared_ptr<const engine::eval::Network> network_to_refit(const Invocation& call) {
  const auto config = read_engine_config(call, kTrainFrom);
  if (config && !config->network) {
    call.reject(kTrainFrom, call.say(tr("a network, not tables")));
  }
  return config ? config->network : nullptr;
}

void run_fit(const Invocation& call) {
  const std::string path = training_output(call);
  const int epochs = epochs_to_train(call);
  const auto seed = call.count(kSeedOption, 0).value_or(1);
  const auto earlier = network_to_refit(call);
  const train::Games games = games_to_fit(call);
  const Clock::time_point start = Clock::now();
  const auto report = [&](const train::EpochReport& epoch) {
    const auto both = [&](double train::Losses::*loss) {
      return fmt::format("{:.4f}/{:.4f}", epoch.training.*loss, epoch.held_out.*loss);
    };
    std::cerr << call.say(
        tr("epoch {n}, {count} positions; trained/held out: value loss {value}, "
           "policy loss {policy}, agreement {agreement}; {left} s left\n"),
        {{"n", epoch.epoch},
         {"left", static_cast<int>(seconds_since(start) * (epochs - epoch.epoch) / epoch.epoch)},
         {"count", epoch.training.positions},
         {"value", both(&train::Losses::value)},
         {"policy", both(&train::Losses::policy)},
         {"agreement", both(&train::Losses::agreement)}});
  };
  train::FitJob job{games, epochs, seed, report, threads_to_train(call)};
  if (const auto percent = rate_to_train(call)) job.refit_rate = *percent / 100.0;
  if (earlier || call.has(kTrainNetwork)) {
    const auto network = earlier ? train::refit_network(job, *earlier) : train::fit_network(job);
    write_training_file(call, path, engine::eval::write_network(*network));
  } else {
    write_training_file(call, path, engine::eval::write_tables(*train::fit_tables(job)));
  }
}

std::string as_changes(const train::Tuning& tuning) {
  std::string changes;
  for (const auto& parameter : engine::search::kParameters) {
    changes += fmt::format(",{}={}", parameter.name, tuning.*parameter.field);
  }
  return changes.substr(1);
}

void run_tune(const Invocation& call) {
  const auto job = self_play_job(call);
  const auto path = call.value(kTrainOut);
  const auto report = [&](const train::Tuned& tuned) {
    const auto done = static_cast<int>(tuned.games.size());
    // The first game is written too, so that a bad path shows before the work is done.
    const bool is_due = is_next_tenth(done, job.games);
    if (path && (is_due || done == 1))
      write_training_file(call, *path, train::write_shard(tuned.games));
    if (is_due) std::cerr << done << '/' << job.games << ' ' << as_changes(tuned.tuning) << '\n';
  };
  std::cout << as_changes(train::tune(job, report).tuning) << '\n';
}

void run_duel(const Invocation& call) {
  const auto bout = bout_to_train(call);
  const auto tally =
      train::duel(bout, contender_to_train(call), config_to_train(call, kTrainAgainst));
  const double percent = (tally.wins + tally.draws / 2.0) * 50 / bout.pairs;
  std::cout << call.say(tr("{score}% against {other}: {wins} won, {draws} drawn, {losses} lost\n"),
                        {{"other", printable(call.value(kTrainAgainst)
                                                 .value_or(call.say(tr("the built-in engine"))))},
                         {"score", fmt::format("{:.1f}", percent)},
                         {"wins", tally.wins},
                         {"draws", tally.draws},
                         {"losses", tally.losses}})
            << match_pair_lines(call.language(), tally.pairs);
}

int run_train(const Invocation& call) {
  constexpr std::pair<std::string_view, void (*)(const Invocation&)> kSteps[] = {
      {"selfplay", run_self_play}, {"fit", run_fit}, {"tune", run_tune}, {"duel", run_duel}};
  for (const auto& [name, run] : kSteps) {
    if (call.operands().empty() || call.operands().front() != name) continue;
    if (call.operands().size() > 1 && run != run_fit) break;
    // A bad number is refused even where this step has no use for it.
    epochs_to_train(call);
    rate_to_train(call);
    threads_to_train(call);
    bout_to_train(call);
    run(call);
    return 0;
  }
  throw UsageError(call.say(tr("train takes one step: selfplay, fit FILES, tune or duel")));
}

}  // namespace

Command train_command() {
  return {
      "train",
      "STEP",
      tr("For maintainers: selfplay, fit, tune or duel the engine"),
      {kGameOption, kSizeOption, kTrainGames, kNodesOption, kSeedOption, kWeightsOption,
       kTrainTables, kTrainAgainst, kTrainNetwork, kTrainFrom, kTrainRate, kTrainSet, kTrainEpochs,
       kThreadsOption, kMatchOpeningsOption, kTrainOut},
      {"train selfplay --game renju --games 2000 --seed 7 --out renju-7.shard",
       "train fit renju-7.shard --network --out new.network",
       "train duel --game renju --weights new.network", "train tune --games 10000 --nodes 20000"},
      run_train};
}

}  // namespace inarow::app
