#pragma once

#include <chrono>
#include <cstdint>
#include <stop_token>

#include "inarow/game.hpp"

namespace inarow::api {

/// A search ends at the first of these that it meets.
struct Limits {
  std::chrono::milliseconds time{1000};
  /// 0 for any number.
  std::uint64_t nodes = 0;
  int threads = 1;
  /// Lets another thread end it.
  std::stop_token stop{};
};

/// For the side to move. Anything but kUnknown is forced.
enum class Verdict { kUnknown, kWin, kLoss, kDraw };

struct Analysis {
  /// The best move and what should follow. Empty if no point is legal.
  std::vector<Point> line;
  /// For the side to move, from 0 to 1, with a draw as a half.
  double win_rate = 0.5;
  Verdict verdict = Verdict::kUnknown;
  std::uint64_t nodes = 0;
};

/// Finds moves in any Game. One thread at a time may call it; separate engines are independent.
class INAROW_API Engine {
 public:
  Engine();
  ~Engine();

  /// At full strength.
  [[nodiscard]] Analysis analyze(const Game& game, const Limits& limits = {});
  /// The move of one of inarow's levels: 1 to 5 in tic-tac-toe, 1 to 10 elsewhere. Below the top
  /// level, the same seed and position give the same move. Empty if no point is legal.
  [[nodiscard]] std::optional<Point> choose(const Game& game, int level, std::uint64_t seed,
                                            const Limits& limits = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace inarow::api
