#include "play/tree_editor.hpp"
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
    on<Analyse>([this] { return Command(AnalysePosition{position(), record()}); });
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
    on<Place>(
        [&](const Place& place) {
          return controller.place(place.point, profile.settings().teaching);
        },
        [&] { return controller.check_place(); });
    on<GoToNode>([this](const GoToNode& go) { return show_node(go.node); },
                 [&] { return require(controller.is_replaying(), CommandErrorKind::kNotNow); });
    on<PlayOn>([&] { controller.play_on(); }, [this] { return check_play_on(); });
    on<Rematch>([this](const Rematch& again) { return rematch(again.level); },
                [&] { return require(!controller.is_replaying(), CommandErrorKind::kReplaying); });
  }

  [[nodiscard]] std::string resume_id() const override { return controller().resume_id(); }

  [[nodiscard]] View view() const override {
    return {.board = controller().view(),
            .tree = controller().is_replaying() ? editor_here()->view() : nullptr};
  }

  [[nodiscard]] records::Record record() const override {
    const play::Game game = controller().whole_game();
    if (source_ && game == first_) return *source_;
    return controller().autosave().file().export_record(game);
  }

 private:
  /// The save's tree, with what a person has added to it. Edits never go back into the save.
  [[nodiscard]] SharedEditor editor_here() const {
    auto editor = std::make_shared<play::TreeEditor>(record(), profile_.studies().folder());
    editor->begin_at(position());
    return editor;
  }

  /// Leaving the game leads into an analysis.
  CommandTable::Outcome show_node(records::NodeId node) const {
    const SharedEditor editor = editor_here();
    if (const auto shown = editor->show(node); !shown) return failure(Error(shown.error()));
    if (editor->check_promote()) return AnalyseTree{editor};
    return GoTo{static_cast<int>(editor->position().moves().size())};
  }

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

}  // namespace

std::unique_ptr<Mode> game_mode(play::Controller& controller, Profile& profile,
                                std::optional<records::Record> source) {
  return std::make_unique<GameMode>(controller, profile, std::move(source));
}

}  // namespace inarow::session
