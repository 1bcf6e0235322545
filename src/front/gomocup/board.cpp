#include "front/gomocup/board.hpp"

#include <algorithm>

#include "protocol/fields.hpp"

namespace inarow::gomocup {
namespace {

using protocol::Entry;
using protocol::Owner;

/// The position with its history, if `stones` are the moves of a game in order.
std::optional<Position> replay_in_order(const RuleSet& rules, const std::vector<Stone>& stones) {
  Position position(rules);
  for (const Stone& stone : stones) {
    if (stone.side != position.to_move() || !position.play(stone.point)) return std::nullopt;
  }
  return position;
}

}  // namespace

std::vector<Point> points_of(const std::vector<Entry>& entries) {
  std::vector<Point> points(entries.size());
  std::ranges::transform(entries, points.begin(), &Entry::point);
  return points;
}

Result<Board, std::string> Board::of(const RuleSet& shape, const std::vector<Entry>& entries) {
  Board board(shape);
  for (const Entry& entry : entries) {
    if (const auto placed = board.place(entry); !placed) return failure(placed.error());
  }
  board.give_engine_the_move();
  return board;
}

Result<Board, std::string> Board::of(const RuleSet& shape, const std::vector<Point>& stones,
                                     Side side) {
  std::vector<Entry> entries(stones.size());
  for (std::size_t i = 0; i < stones.size(); ++i) {
    entries[i] = {stones[i], kSides[i % 2] == side ? Owner::kEngine : Owner::kOpponent};
  }
  return of(shape, entries);
}

bool Board::continues(const Board& earlier) const {
  const auto is_here = [this](const Entry& entry) {
    return std::ranges::find(entries_, entry) != entries_.end();
  };
  return shape_ == earlier.shape_ && entries_.size() > earlier.entries_.size() &&
         std::ranges::all_of(earlier.entries_, is_here);
}

Position Board::position(Rule rule) const {
  const RuleSet rules = RuleSet::make(rule, shape_.width(), shape_.height(), shape_.k()).value();
  const auto side_of = [this](bool is_engine) {
    return is_engine ? engine_side_ : opponent(engine_side_);
  };
  std::vector<Stone> stones;
  for (const auto& [point, owner] : entries_) {
    if (owner != Owner::kDead) stones.push_back({point, side_of(owner == Owner::kEngine)});
  }
  const Side to_move = side_of(engine_is_to_move_);
  auto game = replay_in_order(rules, stones);
  if (game && game->to_move() == to_move) return *std::move(game);
  return Position::set_up(rules, stones, to_move).value();
}

std::vector<Point> Board::choices(const Position& position) const {
  auto free = shape_.points();
  for (const Entry& entry : entries_) free[shape_.index_of(entry.point)] = kPass;
  std::erase(free, kPass);
  if (!position.rules().has_fouls(position.to_move())) return free;
  auto allowed = free;
  std::erase_if(allowed, [&](Point point) { return position.foul_at(point) != Foul::kNone; });
  return allowed.empty() ? free : allowed;
}

Result<void, std::string> Board::place(Entry entry) {
  if (!shape_.contains(entry.point)) {
    return failure(protocol::write_point(entry.point) + " is off the board");
  }
  if (std::ranges::find(entries_, entry.point, &Entry::point) != entries_.end()) {
    return failure(protocol::write_point(entry.point) + " is taken");
  }
  entries_.push_back(entry);
  engine_is_to_move_ = entry.owner != Owner::kEngine;
  return {};
}

Result<void, std::string> Board::take_back(Point point) {
  const auto entry = std::ranges::find(entries_, point, &Entry::point);
  if (entry == entries_.end()) return failure("no stone is on " + protocol::write_point(point));
  engine_is_to_move_ = entry->owner == Owner::kEngine;
  entries_.erase(entry);
  return {};
}

void Board::give_engine_the_move() {
  engine_side_ = count(Owner::kEngine) < count(Owner::kOpponent) ? Side::kWhite : Side::kBlack;
  engine_is_to_move_ = true;
}

void Board::give_engine_the_side_to_move() {
  if (engine_is_to_move_) return;
  for (auto& [point, owner] : entries_) {
    if (owner != Owner::kDead) owner = owner == Owner::kEngine ? Owner::kOpponent : Owner::kEngine;
  }
  give_engine_the_move();
}

int Board::count(Owner owner) const {
  return static_cast<int>(std::ranges::count(entries_, owner, &Entry::owner));
}

}  // namespace inarow::gomocup
