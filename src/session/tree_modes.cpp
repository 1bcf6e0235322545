#include <algorithm>
#include <random>
#include <set>

#include "play/tree_editor.hpp"
#include "session/mode.hpp"

namespace inarow::session {
namespace {

/// Where a game came from, with what it takes to open the others there.
struct RecordSource {
  Open request;
  int game_count = 1;
  /// By their numbers, from 1.
  std::set<int> bad_games;
  std::vector<records::Problem> warnings;
};

/// A mode with nothing to think about.
class QuietMode : public Mode {
 public:
  void update() override {}
  void pause() override {}
  void unpause() override {}
};

/// A record or a study.
class ReplayMode final : public QuietMode {
 public:
  ReplayMode(const Profile& profile, const SharedEditor& shared, std::optional<RecordSource> source)
      : editor_(shared), source_(std::move(source)) {
    play::TreeEditor& editor = *shared;
    const auto step = [&](int by) { return editor.cursor().step() + by; };
    on<Undo>([&, step] { return editor.go_to(step(-1)); },
             [&, step] { return editor.check_step(step(-1)); });
    on<Redo>([&, step] { return editor.go_to(step(1)); },
             [&, step] { return editor.check_step(step(1)); });
    on<GoTo>([&](const GoTo& go) { return editor.go_to(go.step); });
    on<Place>([&](const Place& place) { return editor.place(place.point); });
    on<Analyse>([this] { return Command(AnalyseTree{editor_}); });
    on<Review>([this] { return review(); });
    on<PlayOn>([this, &profile] { return Command(Start{profile.game_from(position())}); },
               [this] {
                 return require(!position().outcome().is_over(), play::CommandErrorKind::kGameOver);
               });
    on<SetRule>([this](const SetRule& rule) { return set_rule(rule.game); });
    if (source_) on<Pick>([this](const Pick& pick) { return turn_to(pick.number); });
    take_tree_commands(shared, [] {});
  }

  [[nodiscard]] Position position() const override { return editor_->position(); }
  [[nodiscard]] records::Record record() const override { return editor_->exported(); }

  [[nodiscard]] View view() const override {
    const tree::Cursor& cursor = editor_->cursor();
    const auto has_move = [&](const tree::Place& place) {
      return editor_->record().turn(place.node).has_value();
    };
    const auto ahead = std::span(cursor.line()).subspan(cursor.step() + 1);
    play::GameView game{.game = game_of(position()),
                        .scene = play::scene_of(position()),
                        .replaying = true,
                        .moves_ahead = static_cast<int>(std::ranges::count_if(ahead, has_move)),
                        .awaits_stone = !cursor.fault()};
    return {.board = std::move(game), .record = record_view(), .tree = editor_->view()};
  }

 private:
  static play::Game game_of(const Position& position) {
    return play::game_at({position.rules(), /*two_players=*/true}, position);
  }

  [[nodiscard]] RecordView record_view() const {
    namespace key = records::key;
    const records::Record& record = editor_->record();
    const auto header = [&](std::string_view name) { return std::string(record.header(name)); };
    return {.pick = source_ ? source_->request.pick.value_or(1) : 1,
            .game_count = source_ ? source_->game_count : 1,
            .names = {header(key::kBlackName), header(key::kWhiteName)},
            .event = header(key::kEvent),
            .title = header(key::kTitle),
            .date = header(key::kDate),
            .result = result_is_on_board_ ? "" : header(key::kResult),
            .comment = editor_->view()->comment,
            .warnings = source_ ? source_->warnings : std::vector<records::Problem>{},
            .rule_assumed = !record.rule_is_known() && record.rules().k() == 5};
  }

  /// Of the line that the board is on.
  [[nodiscard]] CommandTable::Outcome review() const {
    tree::Tree tree(editor_->exported());
    tree.promote(editor_->cursor().line().back().node);
    const auto end = replay(tree.record());
    if (!end) return failure(Error(end.error()));
    return ReviewGame{game_of(*end), tree.record()};
  }

  [[nodiscard]] Command turn_to(int wanted) const {
    // Turning the pages must not stop at a bad game, which the warnings name.
    const int step = wanted - source_->request.pick.value_or(1);
    int number = wanted;
    while (std::abs(step) == 1 && source_->bad_games.contains(number)) number += step;
    if (number < 1 || number > source_->game_count) number = wanted;
    return Open{source_->request.bytes, source_->request.options, number};
  }

  CommandTable::Outcome set_rule(const RuleSet& game) {
    if (source_ && editor_->is_untouched()) {
      Open again = source_->request;
      again.options.rules.game = game;
      return again;
    }
    if (game.is_tictactoe())
      return failure(Error(play::CommandError{play::CommandErrorKind::kNotNow}));
    editor_->set_rule(game.rule());
    return std::nullopt;
  }

  SharedEditor editor_;
  std::optional<RecordSource> source_;
  bool result_is_on_board_ = replay(editor_->record()).value_or(Position()).outcome().is_over();
};

class DrillMode final : public QuietMode {
 public:
  DrillMode(const Profile& profile, const DrillTree& command)
      : editor_(command.editor),
        drill_(editor_->drill(command.player, profile.seed().value_or(std::random_device{}()))) {
    const auto is_open = [this] {
      return require(drill_.state().stage != Stage::kLineDone, play::CommandErrorKind::kNoSuchStep);
    };
    on<Place>([this](const Place& place) { return answer(place.point); }, is_open);
    on<ShowSolution>(
        [this] {
          drill_.reveal();
          editor_->save_progress();
        },
        is_open);
    on<NextLine>([this] { drill_.next_line(); });
  }

  [[nodiscard]] Position position() const override { return drill_.cursor().position(); }

  [[nodiscard]] View view() const override {
    const auto tree = editor_->view();
    play::DrillView view{.scene = play::scene_of(position()),
                         .state = drill_.state(),
                         .study = tree->study,
                         .not_saved = tree->not_saved};
    const Stage stage = view.state.stage;
    if (stage == Stage::kMissed)
      view.scene.marks.push_back({view.state.tried, play::MarkKind::kMistake});
    for (const tree::Branch& branch : drill_.answers()) {
      if (stage != Stage::kRevealed || !branch.turn) break;
      view.answers.push_back(branch.turn->move);
      if (branch.turn->move != kPass)
        view.scene.marks.push_back({branch.turn->move, play::MarkKind::kGood});
    }
    if (stage == Stage::kRevealed || stage == Stage::kLineDone) {
      view.comment = editor_->record().comment(drill_.cursor().node());
    }
    return {std::move(view)};
  }

 private:
  using Stage = tree::DrillState::Stage;

  play::Reply answer(Point point) {
    if (auto legal = play::check_point(position(), point); !legal) return legal;
    drill_.answer(point);
    editor_->save_progress();
    return {};
  }

  SharedEditor editor_;
  tree::Drill drill_;
};

}  // namespace

void Mode::take_tree_commands(const SharedEditor& shared, const std::function<void()>& changed) {
  play::TreeEditor& editor = *shared;
  const auto then = [changed](auto run) {
    return [changed, run](const auto& command) {
      play::Reply reply;
      if constexpr (std::is_void_v<decltype(run(command))>) {
        run(command);
      } else {
        reply = run(command);
      }
      changed();
      return reply;
    };
  };
  on<GoToNode>(then([&](const GoToNode& go) { return editor.show(go.node); }));
  on<PreviousBranch>(then([&](PreviousBranch) { return editor.switch_branch(-1); }),
                     [&] { return editor.check_switch(-1); });
  on<NextBranch>(then([&](NextBranch) { return editor.switch_branch(1); }),
                 [&] { return editor.check_switch(1); });
  on<Rotate>(then([&](Rotate) { editor.turn(Symmetry::rotation(editor.record().rules())); }));
  on<Mirror>(then([&](Mirror) { editor.turn(Symmetry::mirror()); }));
  on<Promote>([&] { editor.promote(); }, [&] { return editor.check_promote(); });
  on<DeleteBranch>(then([&](DeleteBranch) { editor.remove(); }),
                   [&] { return editor.check_remove(); });
  on<UndoEdit>(then([&](UndoEdit) { editor.undo(); }), [&] { return editor.check_undo(); });
  on<RedoEdit>(then([&](RedoEdit) { editor.redo(); }), [&] { return editor.check_redo(); });
  on<SetComment>([&](const SetComment& set) { return editor.comment(set.node, set.text); });
  on<ToggleSign>([&](const ToggleSign& toggle) { return editor.toggle_sign(toggle.sign); });
  on<KeepStudy>([&](const KeepStudy& keep) { editor.keep(keep.name); });
  on<StartDrill>(
      [shared](const StartDrill& drill) {
        return Command(DrillTree{shared, drill.player});
      },
      [&] {
        return require(editor.cursor().last_step() > 0, play::CommandErrorKind::kNoSuchStep);
      });
}

Result<std::unique_ptr<Mode>, Error> record_mode(const Profile& profile, Open request) {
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
  for (int index = 0; count > 1 && index < std::min(count, kGamesChecked); ++index) {
    if (const auto fault = records::fault_in_game(*collection, index)) {
      warnings.push_back(*fault);
      bad_games.insert(index + 1);
    } else if (!request.pick) {
      request.pick = index + 1;
    }
  }
  auto game = records::take_game(*collection, request.pick.value_or(1) - 1);
  if (!game) return failure(Error(game.error()));
  warnings.insert(warnings.begin(), game->warnings.begin(), game->warnings.end());
  if (warnings.size() > kMostWarnings) warnings.resize(kMostWarnings);
  auto editor =
      std::make_shared<play::TreeEditor>(std::move(game->record), profile.studies().folder());
  editor->begin_at(game->position);
  return std::make_unique<ReplayMode>(
      profile, editor,
      RecordSource{std::move(request), count, std::move(bad_games), std::move(warnings)});
}

std::unique_ptr<Mode> replay_mode(const Profile& profile, const SharedEditor& editor) {
  return std::make_unique<ReplayMode>(profile, editor, std::nullopt);
}

std::unique_ptr<Mode> drill_mode(const Profile& profile, const DrillTree& command) {
  return std::make_unique<DrillMode>(profile, command);
}

}  // namespace inarow::session
