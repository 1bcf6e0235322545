#include "tree/drill.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "records/replay.hpp"

namespace inarow::tree {
namespace {

/// Once may be short-term memory.
constexpr int kRepeatsOfAMiss = 2;

bool lies_under(const records::Record& record, NodeId node, NodeId top) {
  while (node != top && node != kRoot) node = record.parent(node);
  return node == top;
}

}  // namespace

Drill::Drill(Tree& tree, Cursor start, Side player, std::uint64_t seed)
    : tree_(tree), start_(std::move(start)), cursor_(start_), random_(seed), state_{player} {
  if (moves_at(start_).empty()) start_.go_to(0);
  const records::Record& record = tree.record();
  for (const NodeId node : record.preorder()) {
    if (!record.property(node, kDueKey) || !lies_under(record, node, start_.node())) continue;
    const auto position = replay(record, node);
    if (position && position->to_move() == player) due_.push_back(node);
  }
  next_line();
}

DrillState Drill::state() const {
  DrillState state = state_;
  state.due = static_cast<int>(due_.size());
  return state;
}

std::vector<Branch> Drill::moves_at(const Cursor& cursor) const {
  if (cursor.fault()) return {};
  const Position& position = cursor.position();
  auto moves = cursor.branches();
  std::erase_if(moves, [&](const Branch& branch) {
    const auto& turn = branch.turn;
    return !turn || turn->side != position.to_move() || !position.is_legal(turn->move) ||
           (turn->side == state_.player &&
            tree_.record().property(branch.place.node, records::key::kBadMove));
  });
  if (!moves.empty()) return moves;
  // A set-up is played for the player, like a move of the other side.
  for (Branch& branch : own_branches(tree_, cursor.place())) {
    if (!branch.turn) moves.push_back(std::move(branch));
  }
  return moves;
}

bool Drill::asks_at(const Cursor& cursor) const {
  return cursor.position().to_move() == state_.player &&
         std::ranges::any_of(moves_at(cursor), [](const Branch& branch) {
           return branch.turn && branch.turn->move != kPass;
         });
}

void Drill::next_line() {
  cursor_ = start_;
  led_until_ = 0;
  state_.repeats = !state_.repeats;
  // The answer to an old miss may have been deleted since.
  while (state_.repeats && !due_.empty()) {
    const NodeId target = due_.front();
    due_.pop_front();
    cursor_.show(target);
    if (asks_at(cursor_)) {
      due_.push_back(target);
      back_up();
      break;
    }
    cursor_ = start_;
  }
  state_.repeats &= !due_.empty();
  play_until_asked();
}

/// From a missed position to where its line begins: after the player's last free choice, which
/// might lead elsewhere.
void Drill::back_up() {
  led_until_ = cursor_.step();
  while (cursor_.step() > 0 && cursor_.node() != start_.node()) {
    Cursor earlier = cursor_;
    earlier.go_to(cursor_.step() - 1);
    if (earlier.position().to_move() == state_.player && moves_at(earlier).size() != 1) return;
    cursor_ = std::move(earlier);
  }
}

Place Drill::choose(std::vector<Branch> moves) {
  random_.shuffle(moves);
  const auto rank = [&](const Branch& branch) {
    Cursor after = cursor_;
    after.follow(branch.place);
    const bool asks_nothing = moves_at(after).empty();
    return std::pair(asks_nothing, times_played_[branch.place.node]);
  };
  const Place chosen = std::ranges::min(moves, {}, rank).place;
  ++times_played_[chosen.node];
  return chosen;
}

void Drill::play_until_asked() {
  // Set-ups could lead round in a circle, by way of a position that the tree has twice.
  for (int steps = 0; steps < 2 * kMaxPoints; ++steps) {
    if (asks_at(cursor_)) {
      state_.stage = DrillState::Stage::kAsking;
      return;
    }
    if (cursor_.step() < std::min(led_until_, cursor_.last_step())) {
      cursor_.go_to(cursor_.step() + 1);
    } else if (auto moves = moves_at(cursor_); !moves.empty()) {
      cursor_.follow(choose(std::move(moves)));
    } else {
      break;
    }
  }
  state_.stage = DrillState::Stage::kLineDone;
}

void Drill::answer(Point point) {
  for (const Branch& branch : answers()) {
    if (!branch.turn || branch.turn->move != point) continue;
    if (state_.stage == DrillState::Stage::kAsking) note_success();
    cursor_.follow(branch.place);
    return play_until_asked();
  }
  note_miss();
  if (state_.stage != DrillState::Stage::kRevealed) state_.stage = DrillState::Stage::kMissed;
  state_.tried = point;
}

void Drill::reveal() {
  note_miss();
  state_.stage = DrillState::Stage::kRevealed;
}

void Drill::note_miss() {
  if (state_.stage != DrillState::Stage::kAsking) return;
  ++state_.missed;
  tree_.set_own_value(cursor_.node(), kDueKey, std::to_string(kRepeatsOfAMiss));
  if (std::ranges::count(due_, cursor_.node()) == 0) due_.push_back(cursor_.node());
}

void Drill::note_success() {
  ++state_.right;
  const auto due = tree_.record().property(cursor_.node(), kDueKey);
  if (!due) return;
  const int left = std::clamp(parse_number<int>(*due).value_or(1), 1, kRepeatsOfAMiss) - 1;
  tree_.set_own_value(cursor_.node(), kDueKey,
                      left > 0 ? std::optional(std::to_string(left)) : std::nullopt);
  if (left == 0) std::erase(due_, cursor_.node());
}

}  // namespace inarow::tree
