#include <fmt/core.h>

#include <iostream>

#include "app/options.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "lab/train/fit.hpp"
#include "lab/train/tune.hpp"
#include "os/files.hpp"
#include "text/system_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kTrainOut{
    "--out", "FILE", {"Where selfplay and fit write", "selfplay 和 fit 的输出文件"}};
constexpr Option kTrainTables{"--tables",
                              "FILE",
                              {"Play by these tables, or 'plain', not the built-in ones",
                               "使用此评估表（或 plain）而非内置表"}};
constexpr Option kTrainGames{
    "--games", "N", {"How many games (default 1000)", "对局数（默认 1000）"}};
constexpr Option kTrainEpochs{
    "--epochs", "N", {"Passes that fit makes (default 6)", "fit 遍历数据的次数（默认 6）"}};
constexpr Option kTrainSet{
    "--set",
    "NAME=N,...",
    {"Change search parameters in tune and duel", "在 tune 和 duel 中修改搜索参数"}};

constexpr std::size_t kMostTrainingFileBytes = std::size_t{1} << 30;

std::string about_training_file(const Invocation& call, std::string_view path,
                                std::string_view cause) {
  return call.say({"{path}: {cause}", "{path}：{cause}"},
                  {{"path", printable(path)}, {"cause", cause}});
}

/// Reads a shard or tables, or says why not.
template <class Value>
Result<Value, std::string> read_sealed(const Invocation& call, const std::string& path,
                                       Result<Value, SealError> (*read)(std::string_view)) {
  constexpr std::array<text::Message, 3> kCauses{{{"it is another kind of file", "文件类型不对"},
                                                  {"its version is unknown", "文件版本未知"},
                                                  {"it is damaged", "文件已损坏"}}};
  const auto bytes = os::read_file(path, kMostTrainingFileBytes);
  if (!bytes) {
    return failure(about_training_file(call, path, text::describe(call.language(), bytes.error())));
  }
  return read(*bytes).map_error([&](SealError error) {
    return about_training_file(call, path, call.say(kCauses[static_cast<int>(error)]));
  });
}

train::SharedTables tables_to_train(const Invocation& call) {
  const auto path = call.value(kTrainTables);
  if (!path) return engine::eval::built_in_tables();
  if (*path == "plain") return train::plain_tables();
  const auto tables = read_sealed(call, *path, engine::eval::read_tables);
  if (!tables) throw UsageError(tables.error());
  return *tables;
}

train::Contender contender_to_train(const Invocation& call) {
  train::Contender contender{tables_to_train(call)};
  const auto changes = call.value(kTrainSet).value_or("");
  for (const auto change : split(changes, ", ")) {
    const auto parts = split(change, "=");
    const auto& all = engine::search::kParameters;
    const auto* parameter = parts.size() == 2
                                ? std::ranges::find(all, parts[0], &engine::search::Parameter::name)
                                : all.end();
    const auto number = parameter != all.end() ? parse_number<short>(parts[1]) : std::nullopt;
    if (!number) {
      call.reject(kTrainSet, call.say({"search parameters such as blend=16,window=40",
                                       "搜索参数，例如 blend=16,window=40"}));
    }
    contender.tuning.*parameter->field = *number;
  }
  return contender;
}

int games_to_train(const Invocation& call) {
  return call.integer(kTrainGames, 2, 10'000'000).value_or(1000);
}

train::Bout bout_to_train(const Invocation& call) {
  const RuleSet rules = read_rules(call);
  if (rules.k() != 5) {
    throw UsageError(call.say({"only five in a row is trained", "只能训练五子连线的棋种"}));
  }
  return {rules, games_to_train(call) / 2, call.count(kNodesOption, 1).value_or(5000),
          call.count(kSeedOption, 0).value_or(1)};
}

/// Asked for before the work starts, so that none is wasted.
std::function<void(std::string_view)> training_output(const Invocation& call) {
  const auto path = call.value(kTrainOut);
  if (!path) throw UsageError(call.say({"--out FILE is needed", "需要 --out 文件"}));
  return [&call, path = *path](std::string_view bytes) {
    if (const auto written = os::replace_file(path, bytes); !written) {
      throw std::runtime_error(
          about_training_file(call, path, text::describe(call.language(), written.error())));
    }
  };
}

bool is_next_tenth(int done, int total) { return 10LL * done / total > 10LL * (done - 1) / total; }

void run_self_play(const Invocation& call) {
  const auto save = training_output(call);
  const auto bout = bout_to_train(call);
  const int games = games_to_train(call);
  const auto report = [&](int done) {
    if (is_next_tenth(done, games)) std::cerr << done << '/' << games << '\n';
  };
  save(train::write_shard(
      train::self_play({bout.rules, tables_to_train(call), games, bout.nodes, bout.seed}, report)));
}

void run_fit(const Invocation& call) {
  const auto save = training_output(call);
  const int epochs = call.integer(kTrainEpochs, 1, 1000).value_or(6);
  std::vector<train::SelfPlayGame> games;
  for (const std::string& path : std::span(call.operands()).subspan(1)) {
    if (const auto shard = read_sealed(call, path, train::read_shard)) {
      games.insert(games.end(), shard->begin(), shard->end());
    } else {
      call.warn(shard.error());
    }
  }
  if (games.empty())
    throw UsageError(call.say({"there are no games to fit", "没有可用于拟合的对局"}));
  const auto report = [&](const train::EpochReport& epoch) {
    const auto both = [&](double train::Losses::*loss) {
      return fmt::format("{:.4f}/{:.4f}", epoch.training.*loss, epoch.held_out.*loss);
    };
    std::cerr << call.say({"epoch {n}, {count} positions; trained/held out: value loss {value}, "
                           "policy loss {policy}, agreement {agreement}\n",
                           "第 {n} 轮，{count} 个局面；训练/留出：估值损失 {value}，"
                           "选点损失 {policy}，命中率 {agreement}\n"},
                          {{"n", epoch.epoch},
                           {"count", epoch.training.positions},
                           {"value", both(&train::Losses::value)},
                           {"policy", both(&train::Losses::policy)},
                           {"agreement", both(&train::Losses::agreement)}});
  };
  const auto seed = call.count(kSeedOption, 0).value_or(1);
  save(engine::eval::write_tables(*train::fit_tables(games, epochs, seed, report)));
}

std::string as_changes(const train::Tuning& tuning) {
  std::string changes;
  for (const auto& parameter : engine::search::kParameters) {
    changes += fmt::format(",{}={}", parameter.name, tuning.*parameter.field);
  }
  return changes.substr(1);
}

void run_tune(const Invocation& call) {
  const auto bout = bout_to_train(call);
  const auto report = [&](int pairs, const train::Tuning& tuning) {
    if (!is_next_tenth(pairs, bout.pairs)) return;
    std::cerr << 2 * pairs << '/' << 2 * bout.pairs << ' ' << as_changes(tuning) << '\n';
  };
  std::cout << as_changes(train::tune(bout, contender_to_train(call), report)) << '\n';
}

void run_duel(const Invocation& call) {
  const auto bout = bout_to_train(call);
  const auto tally = train::duel(bout, contender_to_train(call), {engine::eval::built_in_tables()});
  const double percent = (tally.wins + tally.draws / 2.0) * 50 / bout.pairs;
  std::cout << call.say(
      {"{score}% against the built-in engine: {wins} won, {draws} drawn, {losses} lost\n",
       "对内置引擎得分率 {score}%：{wins} 胜，{draws} 和，{losses} 负\n"},
      {{"score", fmt::format("{:.1f}", percent)},
       {"wins", tally.wins},
       {"draws", tally.draws},
       {"losses", tally.losses}});
}

int run_train(const Invocation& call) {
  constexpr std::pair<std::string_view, void (*)(const Invocation&)> kSteps[] = {
      {"selfplay", run_self_play}, {"fit", run_fit}, {"tune", run_tune}, {"duel", run_duel}};
  for (const auto& [name, run] : kSteps) {
    if (call.operands().empty() || call.operands().front() != name) continue;
    if (call.operands().size() > 1 && run != run_fit) break;
    run(call);
    return 0;
  }
  throw UsageError(call.say({"train takes one step: selfplay, fit FILES, tune or duel",
                             "train 需要一个步骤：selfplay、fit 文件、tune 或 duel"}));
}

}  // namespace

Command train_command() {
  return {"train",
          "STEP",
          {"For maintainers: selfplay, fit, tune or duel the engine",
           "供维护者使用：引擎的 selfplay、fit、tune 和 duel"},
          {kGameOption, kSizeOption, kTrainGames, kNodesOption, kSeedOption, kTrainTables,
           kTrainSet, kTrainEpochs, kTrainOut},
          {"train selfplay --game renju --games 2000 --seed 7 --out renju-7.shard",
           "train fit renju-7.shard --out new.tables",
           "train duel --game renju --tables new.tables", "train tune --games 10000 --nodes 20000"},
          run_train};
}

}  // namespace inarow::app
