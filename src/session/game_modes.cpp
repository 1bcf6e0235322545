#include <algorithm>
#include <cassert>

#include "play/save_format.hpp"
#include "records/opening_headers.hpp"
#include "session/mode.hpp"

namespace inarow::session {
namespace {

using play::CommandErrorKind;

/// Stepping through the controller's game, and studying it.
class ControllerMode : public Mode {
 public:
  explicit ControllerMode(play::Controller& controller) : controller_(controller) {
    on<Undo>([&] { return controller.undo(); }, [&] { return controller.check_undo(); });
    on<Redo>([&] { return controller.redo(); }, [&] { return controller.check_redo(); });
    on<GoTo>([&](const GoTo& go) { return controller.go_to(go.step); },
             [&] { return require(controller.is_replaying(), CommandErrorKind::kNotNow); });
    on<Place>([&](const Place& place) { return controller.place(place.point); },
              [&] { return controller.check_place(); });
    on<Choose>([&](const Choose& choose) { return controller.choose(choose.choice); },
               [&] { return controller.check_choice(); });
    on<NameNumber>([&](const NameNumber& name) { return controller.name_number(name.number); },
                   [&] { return controller.check_number(); });
    on<Pass>([&] { return controller.pass(); }, [&] { return controller.check_pass(); });
    on<OfferDraw>([&] { return controller.offer_draw(); },
                  [&] { return controller.check_offer_draw(); });
    on<Hint>([&] { return controller.ask_for_hint(); }, [&] { return controller.check_hint(); });
    on<MoveNow>([&] { return controller.move_now(); }, [&] { return controller.check_move_now(); });
    on<SwapSides>([&] { return controller.swap_sides(); },
                  [&] { return controller.check_in_play(); });
    on<Resign>([&] { return controller.resign(); }, [&] { return controller.check_in_play(); });
    on<Analyse>([this] { return Command(AnalysePosition{position()}); });
    on<Review>([this] { return Command(ReviewGame{controller_.whole_game(), record()}); });
  }

  void update() override { controller_.update(); }
  void pause() override { controller_.pause(); }
  void unpause() override { controller_.unpause(); }
  [[nodiscard]] View view() const override { return {controller_.view()}; }
  [[nodiscard]] Position position() const override { return controller_.game().position(); }

 protected:
  [[nodiscard]] play::Controller& controller() const { return controller_; }
  [[nodiscard]] play::Reply check_play_on() const {
    if (!controller_.is_replaying()) return refuse(CommandErrorKind::kNotNow);
    return require(!controller_.game().is_over(), CommandErrorKind::kGameOver);
  }

 private:
  play::Controller& controller_;
};

/// A game in play, or the replay of a saved one.
class GameMode final : public ControllerMode {
 public:
  GameMode(play::Controller& controller, Profile& profile, std::optional<records::Record> source)
      : ControllerMode(controller),
        profile_(profile),
        source_(std::move(source)),
        first_(controller.game()) {
    on<PlayOn>([&] { controller.play_on(); }, [this] { return check_play_on(); });
    on<Rematch>([this](const Rematch& again) { return rematch(again.level); },
                [&] { return require(!controller.is_replaying(), CommandErrorKind::kReplaying); });
  }

  [[nodiscard]] std::string resume_id() const override { return controller().resume_id(); }

  [[nodiscard]] records::Record record() const override {
    const play::Game game = controller().whole_game();
    if (source_ && game == first_) return *source_;
    return controller().autosave().file().export_record(game);
  }

 private:
  CommandTable::Outcome rematch(std::optional<int> level) {
    const play::Setup& last = controller().game().setup();
    if (!level) return Start{play::Game(last)};
    const auto setup = last.with({.level = std::to_string(*level)});
    if (!setup) return failure(Error(setup.error()));
    profile_.change_level(last, *level);
    return Start{play::Game(*setup)};
  }

  Profile& profile_;
  std::optional<records::Record> source_;
  /// The game that `source_` holds.
  play::Game first_;
};

/// The replay of a record, which is not ours to change or to save.
class RecordMode final : public ControllerMode {
 public:
  RecordMode(play::Controller& controller, const Profile& profile, OpenRecord open)
      : ControllerMode(controller), open_(std::move(open)) {
    const Position& end = open_.game.position;
    controller.replay({profile.games().new_file(), play::recorded_game(open_.game.record, end)});
    [[maybe_unused]] const auto at_end = controller.go_to(std::ssize(end.moves()));
    assert(at_end);
    on<PlayOn>([this, &profile] { return Command(Start{profile.game_from(position())}); },
               [this] { return check_play_on(); });
    on<Pick>([this](const Pick& pick) {
      // Turning the pages must not stop at a bad game, which the warnings name.
      const int step = pick.number - open_.request.pick.value_or(1);
      int number = pick.number;
      while (std::abs(step) == 1 && open_.bad_games.contains(number)) number += step;
      if (number < 1 || number > open_.game_count) number = pick.number;
      return Command(Open{open_.request.bytes, open_.request.options, number});
    });
    on<SetRule>([this](const SetRule& rule) {
      Open again = open_.request;
      again.options.rules.game = rule.game;
      return Command(std::move(again));
    });
  }

  [[nodiscard]] records::Record record() const override { return open_.game.record; }

  [[nodiscard]] View view() const override {
    namespace key = records::key;
    const records::LoadedGame& game = open_.game;
    const auto header = [&](std::string_view name) {
      return std::string(game.record.header(name));
    };
    View view = ControllerMode::view();
    // Other programs record the offers without the rule.
    auto& shown = std::get<play::GameView>(view.board);
    if (shown.game.opening().is_done() && shown.scene.position.stone_count() == 4) {
      mark_offers(shown.scene, records::fifth_offers(game.record));
    }
    view.record = {.pick = open_.request.pick.value_or(1),
                   .game_count = open_.game_count,
                   .names = {header(key::kBlackName), header(key::kWhiteName)},
                   .event = header(key::kEvent),
                   .title = header(key::kTitle),
                   .date = header(key::kDate),
                   .result = game.position.outcome().is_over() ? "" : header(key::kResult),
                   .comment = comment(),
                   .warnings = game.warnings,
                   .rule_assumed = game.assumed_rule().has_value()};
    return view;
  }

 private:
  [[nodiscard]] std::string comment() const {
    // The position's moves begin after the record's last set-up stones.
    const records::LoadedGame& game = open_.game;
    const auto nodes = game.record.main_line();
    const std::size_t reached =
        nodes.size() - game.position.moves().size() + position().moves().size();
    return game.record.comment(reached == 0 ? records::kRoot : nodes[reached - 1]);
  }

  OpenRecord open_;
};

}  // namespace

Result<OpenRecord, Error> open_record(Open request) {
  constexpr std::size_t kMostWarnings = 5;
  /// A database is not replayed whole only to name its bad games.
  constexpr int kGamesChecked = 1000;
  auto collection = records::read_records(request.bytes, request.options);
  if (!collection) return failure(Error(collection.error()));
  const int count = static_cast<int>(collection->games.size());
  if (request.pick && (*request.pick < 1 || *request.pick > count)) {
    return failure(Error(NoSuchPick{count}));
  }
  std::vector<records::Problem> warnings = collection->warnings;
  std::set<int> bad_games;
  for (int index = 0; index < std::min(count, kGamesChecked); ++index) {
    if (const auto fault = records::fault_in_game(*collection, index)) {
      warnings.push_back(*fault);
      bad_games.insert(index + 1);
    } else if (!request.pick) {
      request.pick = index + 1;
    }
  }
  auto game = records::take_game(*collection, request.pick.value_or(1) - 1);
  if (!game) return failure(Error(game.error()));
  game->warnings.insert(game->warnings.end(), warnings.begin(), warnings.end());
  if (game->warnings.size() > kMostWarnings) game->warnings.resize(kMostWarnings);
  return OpenRecord{std::move(request), count, std::move(bad_games), std::move(*game)};
}

std::unique_ptr<Mode> game_mode(play::Controller& controller, Profile& profile,
                                std::optional<records::Record> source) {
  return std::make_unique<GameMode>(controller, profile, std::move(source));
}

std::unique_ptr<Mode> record_mode(play::Controller& controller, Profile& profile,
                                  OpenRecord record) {
  return std::make_unique<RecordMode>(controller, profile, std::move(record));
}

}  // namespace inarow::session
