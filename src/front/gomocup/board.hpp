#pragma once

#include <string>
#include <vector>

#include "protocol/command.hpp"
#include "rules/position.hpp"

namespace inarow::gomocup {

/// The stones as the manager tells them: whose they are, not their colours. The manager is the
/// referee, so any arrangement is allowed, and the rule may change while stones are down.
class Board {
 public:
  /// Empty. Only the size and line length of `shape` matter.
  explicit Board(const RuleSet& shape) : shape_(shape) {}
  /// With the engine on move. An error is the text of the ERROR reply.
  [[nodiscard]] static Result<Board, std::string> of(const RuleSet& shape,
                                                     const std::vector<protocol::Entry>& entries);
  /// From stones that run Black, White, Black and so on, for an engine that holds `side`.
  [[nodiscard]] static Result<Board, std::string> of(const RuleSet& shape,
                                                     const std::vector<Point>& stones, Side side);

  [[nodiscard]] const RuleSet& shape() const { return shape_; }
  [[nodiscard]] bool is_empty() const { return entries_.empty(); }
  /// In the order in which they were given.
  [[nodiscard]] const std::vector<protocol::Entry>& entries() const { return entries_; }
  /// Whether every stone of `earlier` is here, and more.
  [[nodiscard]] bool continues(const Board& earlier) const;
  [[nodiscard]] Position position(Rule rule) const;
  /// Where the engine may play in `position`: the free points that are not forbidden, or all the
  /// free points if it has no others, since the protocol has no pass.
  [[nodiscard]] std::vector<Point> choices(const Position& position) const;
  [[nodiscard]] bool has_dead_stones() const { return count(protocol::Owner::kDead) > 0; }

  /// Errors are the text of the ERROR reply, and leave the board as it was.
  [[nodiscard]] Result<void, std::string> place(protocol::Entry entry);
  [[nodiscard]] Result<void, std::string> take_back(Point point);
  /// Puts the engine on move and works out its colour from the counts.
  void give_engine_the_move();
  /// Hands each side's stones to the other player, unless the engine is on move already.
  void give_engine_the_side_to_move();

 private:
  [[nodiscard]] int count(protocol::Owner owner) const;

  RuleSet shape_;
  std::vector<protocol::Entry> entries_;
  Side engine_side_ = Side::kBlack;
  bool engine_is_to_move_ = true;
};

[[nodiscard]] std::vector<Point> points_of(const std::vector<protocol::Entry>& entries);

}  // namespace inarow::gomocup
