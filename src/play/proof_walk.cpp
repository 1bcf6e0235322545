#include "play/proof_walk.hpp"

#include <algorithm>

namespace inarow::play {

ProofWalk::ProofWalk(const Position& position, const engine::prove::Proof& proof)
    : walk_{position, proof.line},
      winner_(proof.verdict == engine::Verdict::kWin ? position.to_move()
                                                     : opponent(position.to_move())) {
  walk_.step = std::min(first_step(), walk_.length());
}

bool ProofWalk::awaits_answer() const {
  const Position shown = walk_.position();
  return shown.to_move() == winner_ && !shown.outcome().is_over();
}

Reply ProofWalk::defend(Point point) {
  if (awaits_answer()) return refuse(CommandErrorKind::kBusy);
  if (auto legal = check_point(walk_.position(), point); !legal) return legal;
  if (walk_.step + 1 < walk_.length() && walk_.line[walk_.step] == point) {
    walk_.step += 2;
    return {};
  }
  walk_.line.resize(walk_.step++);
  walk_.line.push_back(point);
  return {};
}

void ProofWalk::answer(const engine::prove::Proof& proof) {
  if (proof.verdict != engine::Verdict::kWin || proof.line.empty()) return;
  walk_.line.insert(walk_.line.end(), proof.line.begin(), proof.line.end());
  ++walk_.step;
}

Reply ProofWalk::go_to(int step) {
  if (step < 0 || step > walk_.length()) return refuse(CommandErrorKind::kNoSuchStep);
  if (step % 2 != first_step()) step += step < walk_.step ? -1 : 1;
  walk_.step = std::min(std::max(step, first_step()), walk_.length());
  return {};
}

}  // namespace inarow::play
