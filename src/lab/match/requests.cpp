#include "lab/match/requests.hpp"

namespace inarow::match {

protocol::Command info(std::string key, std::string value) {
  return {.verb = protocol::Verb::kInfo, .key = std::move(key), .text = std::move(value)};
}

protocol::Command list_stones(protocol::Verb verb, const Position& position) {
  protocol::Command board{verb};
  for (const Move move : position.moves()) {
    const bool is_own = position.at(move) == stone_of(position.to_move());
    board.entries.push_back({move, is_own ? protocol::Owner::kEngine : protocol::Owner::kOpponent});
  }
  return board;
}

}  // namespace inarow::match
