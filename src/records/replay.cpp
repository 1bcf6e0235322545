#include "records/replay.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace inarow::records {
namespace {

/// Walks one line of a record. Set-up stones gather until a move, or the end, says who is to play.
class Replayer {
 public:
  explicit Replayer(const Record& record) : record_(record), position_(record.rules()) {}

  Result<void, Problem> visit(NodeId node) {
    for (const Property& property : record_.properties(node)) {
      if (auto done = apply_set_up(node, property); !done) return done;
    }
    const auto turn = record_.turn(node);
    if (!turn) return {};
    // Whoever makes the first move has the turn.
    if (moves_played_ == 0 || !edited_.empty()) next_side_ = turn->side;
    finish_set_up();
    ++moves_played_;
    return play(*turn);
  }

  Position finish() {
    finish_set_up();
    return std::move(position_);
  }

 private:
  struct EditedCell {
    Cell cell;
    NodeId set_by = kNoNode;
  };

  [[nodiscard]] Problem fault(Cause cause, Move move, MoveError refusal = {}) const {
    return {.cause = cause,
            .move = cause == Cause::kIllegalSetUp ? 0 : moves_played_,
            .excerpt = move_name(record_.rules(), move),
            .rules = record_.rules(),
            .refusal = refusal};
  }

  Result<void, Problem> play(const Turn& turn) {
    const Ending ending = position_.outcome().ending;
    if (turn.side != position_.to_move() &&
        (ending == Ending::kOngoing || ending == Ending::kFoul)) {
      return failure(fault(Cause::kOutOfTurn, turn.move));
    }
    const auto played = position_.play_allowing_foul(turn.move);
    if (!played) return failure(fault(Cause::kIllegalMove, turn.move, played.error()));
    return {};
  }

  Result<void, Problem> apply_set_up(NodeId node, const Property& property) {
    const bool names_side = property.key == "PL";
    if (!names_side && property.key != "AB" && property.key != "AW" && property.key != "AE") {
      return {};
    }
    const auto value = trim(property.value);
    if (value.empty()) return {};
    const auto bad_value = [&] {
      return failure(Problem{.cause = Cause::kBadValue,
                             .excerpt = std::string(property.key) + "[" + excerpt_of(value) + "]"});
    };
    if (names_side) {
      if (std::string_view("Bb1Ww2").find(value[0]) == std::string_view::npos) return bad_value();
      next_side_ = (value[0] | 0x20) == 'b' || value[0] == '1' ? Side::kBlack : Side::kWhite;
      return {};
    }
    const auto colon = value.find(':');
    const auto from = parse_point_value(value.substr(0, colon));
    const auto to = colon == value.npos ? from : parse_point_value(value.substr(colon + 1));
    if (!from || !to) return bad_value();
    const Cell stone = property.key == "AB" ? Cell::kBlack : Cell::kWhite;
    return fill(node, *from, *to, property.key == "AE" ? Cell::kEmpty : stone);
  }

  Result<void, Problem> fill(NodeId node, Point from, Point to, Cell cell) {
    const RuleSet& rules = record_.rules();
    if (edited_.empty()) {
      for (const Point point : rules.points()) edited_.push_back({position_.at(point)});
    }
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
      for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
        if (!rules.contains({x, y})) {
          return failure(fault(Cause::kIllegalSetUp, {x, y}, {Refusal::kOffBoard}));
        }
        EditedCell& edited = edited_[rules.index_of({x, y})];
        if (edited.set_by == node && edited.cell != cell) {
          return failure(fault(Cause::kIllegalSetUp, {x, y}, {Refusal::kOccupied}));
        }
        edited = {cell, node};
      }
    }
    return {};
  }

  void finish_set_up() {
    const auto named = std::exchange(next_side_, std::nullopt);
    if (edited_.empty() && named.value_or(position_.to_move()) == position_.to_move()) return;
    const RuleSet& rules = record_.rules();
    std::vector<Stone> stones;
    int black_lead = 0;
    for (const Point point : rules.points()) {
      const Cell cell = edited_.empty() ? position_.at(point) : edited_[rules.index_of(point)].cell;
      if (cell == Cell::kEmpty) continue;
      stones.push_back({point, cell == Cell::kBlack ? Side::kBlack : Side::kWhite});
      black_lead += cell == Cell::kBlack ? 1 : -1;
    }
    const Side side = named.value_or(black_lead > 0 ? Side::kWhite : Side::kBlack);
    position_ = *Position::set_up(rules, stones, side);
    edited_.clear();
  }

  const Record& record_;
  Position position_;
  std::size_t moves_played_ = 0;
  /// The board being set up; empty between set-ups.
  std::vector<EditedCell> edited_;
  std::optional<Side> next_side_;
};

void warn_of_unclaimed_fouls(LoadedGame& game) {
  const Position& position = game.position;
  if (position.unclaimed_fouls().empty()) return;
  const std::size_t before_set_up = game.record.main_line().size() - position.moves().size();
  for (const auto& [index, foul] : position.unclaimed_fouls()) {
    game.warnings.push_back({.cause = Cause::kUnclaimedFoul,
                             .move = before_set_up + index + 1,
                             .excerpt = move_name(position.rules(), position.moves()[index]),
                             .rules = position.rules(),
                             .refusal = {Refusal::kForbidden, foul}});
  }
}

}  // namespace

Result<Position, Problem> replay(const Record& record, NodeId node) {
  std::vector<NodeId> path;
  for (; node != kNoNode; node = record.parent(node)) path.push_back(node);
  Replayer replayer(record);
  for (; !path.empty(); path.pop_back()) {
    if (const auto done = replayer.visit(path.back()); !done) return failure(done.error());
  }
  return replayer.finish();
}

Result<Position, Problem> replay(const Record& record) {
  return replay(record, record.main_line_end());
}

Result<void, Problem> add_set_up_stone(Record& record, const RuleSet& rules, const Stone& stone) {
  if (!rules.contains(stone.point)) {
    return failure(Problem{.cause = Cause::kIllegalSetUp,
                           .excerpt = move_name(rules, stone.point),
                           .rules = rules,
                           .refusal = {Refusal::kOffBoard}});
  }
  record.add_property(kRoot, stone.side == Side::kBlack ? "AB" : "AW", point_value(stone.point));
  return {};
}

Result<LoadedGame, Problem> load(Record record, IllegalLastMove last) {
  std::vector<Problem> warnings;
  auto position = replay(record);
  if (!position) {
    const auto line = record.main_line();
    if (last == IllegalLastMove::kRefuse || line.empty() || position.error().move != line.size()) {
      return failure(position.error());
    }
    warnings.push_back(position.error());
    warnings.back().move_dropped = true;
    // The node stays, or a variation beside it would become the main line.
    record.set_turn(line.back(), std::nullopt);
    record.erase_property(line.back(), key::kMoveTime);
    position = replay(record);
    if (!position) return failure(position.error());
  }
  if (position->outcome().is_over() && record.header(key::kResult).empty()) {
    record.set_header(key::kResult, result_value(position->outcome()));
  }
  LoadedGame game{std::move(record), std::move(*position), std::move(warnings)};
  warn_of_unclaimed_fouls(game);
  return game;
}

std::optional<Problem> LoadedGame::assumed_rule() const {
  if (record.rule_is_known() || record.rules().k() != 5) return std::nullopt;
  return Problem{.cause = Cause::kAssumedRule, .rules = record.rules()};
}

std::optional<std::vector<Move>> moves_from_empty_board(const Position& position) {
  Position start = position;
  while (!start.moves().empty()) start.undo();
  if (start.stone_count() == 0 && start.to_move() == Side::kBlack) return position.moves();

  std::array<std::vector<Move>, 2> turns;
  for (const Stone& stone : start.stones()) turns[index_of(stone.side)].push_back(stone.point);
  auto& [black, white] = turns;
  const std::size_t lead = start.to_move() == Side::kWhite ? 1 : 0;
  black.resize(std::max(black.size(), white.size() + lead), kPass);
  white.resize(black.size() - lead, kPass);

  std::vector<Move> moves;
  for (std::size_t ply = 0; ply < black.size() + white.size(); ++ply) {
    moves.push_back(turns[ply % 2][ply / 2]);
  }
  moves.insert(moves.end(), position.moves().begin(), position.moves().end());
  Position rebuilt(position.rules());
  for (const Move move : moves) {
    if (!rebuilt.play_allowing_foul(move)) return std::nullopt;
  }
  if (rebuilt.outcome().ending != position.outcome().ending ||
      rebuilt.unclaimed_fouls().size() != position.unclaimed_fouls().size()) {
    return std::nullopt;
  }
  return moves;
}

}  // namespace inarow::records
