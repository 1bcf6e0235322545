#include "play/tree_editor.hpp"
#include "session/mode.hpp"

namespace inarow::session {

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

}  // namespace inarow::session
