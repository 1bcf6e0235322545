#include <random>

#include "play/tree_editor.hpp"
#include "session/mode.hpp"

namespace inarow::session {
namespace {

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

std::unique_ptr<Mode> drill_mode(const Profile& profile, const DrillTree& command) {
  return std::make_unique<DrillMode>(profile, command);
}

}  // namespace inarow::session
