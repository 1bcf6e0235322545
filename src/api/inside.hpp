#pragma once

#include "inarow/game.hpp"
#include "rules/position.hpp"

// The installed headers name none of the project's own types, which leaves those free to change.
namespace inarow::api {

struct Game::State {
  Position position;
};

struct Inside {
  [[nodiscard]] static const Position& position_of(const Game& game) {
    return game.state_->position;
  }
  [[nodiscard]] static Game game_at(const Position& position) {
    Game game;
    game.state_->position = position;
    return game;
  }
};

[[nodiscard]] inline inarow::Point inward(Point point) { return {point.x, point.y}; }
[[nodiscard]] inline Point outward(inarow::Point point) { return {point.x, point.y}; }

}  // namespace inarow::api
