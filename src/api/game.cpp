#include <fmt/format.h>

#include <stdexcept>

#include "api/inside.hpp"
#include "rules/notation.hpp"

namespace inarow::api {
namespace {

RuleSet rules_named(std::string_view name) {
  if (const auto rules = game_named(name)) return *rules;
  throw std::invalid_argument(fmt::format("inarow: there is no game named '{}'", name));
}

RuleSet resized(const RuleSet& game, int width, int height, int k) {
  if (const auto rules = RuleSet::make(game.rule(), width, height, k)) return *rules;
  throw std::invalid_argument(
      fmt::format("inarow: {} in a row on {}x{} is not possible", k, width, height));
}

Stone stone_for(Side side) { return side == Side::kBlack ? Stone::kBlack : Stone::kWhite; }

}  // namespace

Game::Game(std::string_view name) : state_(new State{Position(rules_named(name))}) {}
Game::Game(std::string_view name, int width, int height, int k) : Game(name) {
  state_->position = Position(resized(state_->position.rules(), width, height, k));
}
Game::Game(const Game& other) : state_(new State(*other.state_)) {}
Game& Game::operator=(const Game& other) {
  if (this != &other) *state_ = *other.state_;
  return *this;
}
Game::~Game() = default;

int Game::width() const { return state_->position.rules().width(); }
int Game::height() const { return state_->position.rules().height(); }
int Game::k() const { return state_->position.rules().k(); }

Stone Game::at(Point point) const {
  for (const Side side : kSides) {
    if (state_->position.at(inward(point)) == stone_of(side)) return stone_for(side);
  }
  return Stone::kNone;
}

Stone Game::to_move() const { return stone_for(state_->position.to_move()); }
bool Game::is_over() const { return state_->position.outcome().is_over(); }

Stone Game::winner() const {
  const auto side = state_->position.outcome().winner;
  return side ? stone_for(*side) : Stone::kNone;
}

bool Game::is_legal(Point point) const {
  return inward(point) != kPass && state_->position.is_legal(inward(point));
}

std::vector<Point> Game::legal_points() const {
  std::vector<Point> points;
  for (const auto point : state_->position.legal_points()) points.push_back(outward(point));
  return points;
}

bool Game::play(Point point) { return is_legal(point) && state_->position.play(inward(point)); }
bool Game::pass() { return state_->position.play(kPass).has_value(); }

bool Game::undo() {
  if (state_->position.moves().empty()) return false;
  state_->position.undo();
  return true;
}

std::string Game::name_of(Point point) const {
  const RuleSet& rules = state_->position.rules();
  return rules.contains(inward(point)) ? move_name(rules, inward(point)) : "";
}

std::optional<Point> Game::point_named(std::string_view name) const {
  const RuleSet& rules = state_->position.rules();
  const auto move = take_move_name(rules, name);
  if (!move || !name.empty() || !rules.contains(*move)) return std::nullopt;
  return outward(*move);
}

}  // namespace inarow::api
