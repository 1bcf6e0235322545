// You play Black against level 3 on a 9x9 board. Type points such as e5.
#include <inarow/engine.hpp>
#include <iostream>
#include <random>

using namespace inarow::api;

void show(const Game& game) {
  for (int y = 0; y < game.height(); ++y) {
    std::cout << game.height() - y;
    for (int x = 0; x < game.width(); ++x) {
      const Stone stone = game.at({x, y});
      std::cout << (stone == Stone::kNone ? " ." : stone == Stone::kBlack ? " X" : " O");
    }
    std::cout << '\n';
  }
  std::cout << "  a b c d e f g h i\n";
}

int main() {
  Game game("gomoku", 9, 9);
  Engine engine;
  const auto seed = std::random_device{}();
  while (!game.is_over()) {
    if (game.to_move() == Stone::kWhite) {
      game.play(engine.choose(game, 3, seed).value());
      continue;
    }
    show(game);
    std::cout << "Your move: ";
    std::string name;
    if (!(std::cin >> name)) return 0;
    const auto point = game.point_named(name);
    if (!point || !game.play(*point)) std::cout << name << " is not a free point.\n";
  }
  show(game);
  const Stone winner = game.winner();
  std::cout << (winner == Stone::kNone    ? "Draw"
                : winner == Stone::kBlack ? "You win"
                                          : "You lose")
            << '\n';
}
