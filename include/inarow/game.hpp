#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#ifndef _WIN32
#define INAROW_API __attribute__((visibility("default")))
#elif defined(INAROW_BUILDING_API)
#define INAROW_API __declspec(dllexport)
#else
#define INAROW_API __declspec(dllimport)
#endif

namespace inarow::api {

/// Column and row, from 0 at the top left.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

/// Black moves first.
enum class Stone { kNone, kBlack, kWhite };

/// A board under one rule, with the moves that led to it. Copies are independent.
class INAROW_API Game {
 public:
  /// `name` is tictactoe, gomoku, standard, renju, caro or caro-exact. The board runs from 3x3 to
  /// 26x26, and the line that wins, `k`, from 3. Anything else throws std::invalid_argument.
  explicit Game(std::string_view name = "gomoku");
  Game(std::string_view name, int width, int height, int k = 5);
  Game(const Game& other);
  Game& operator=(const Game& other);
  ~Game();

  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  [[nodiscard]] int k() const;
  /// kNone on a free point and off the board.
  [[nodiscard]] Stone at(Point point) const;
  [[nodiscard]] Stone to_move() const;
  [[nodiscard]] bool is_over() const;
  /// kNone while the game goes on, and in a draw.
  [[nodiscard]] Stone winner() const;

  [[nodiscard]] bool is_legal(Point point) const;
  /// Empty before the end only if renju forbids Black every free point: Black must then pass.
  [[nodiscard]] std::vector<Point> legal_points() const;

  // Each of these gives false, and changes nothing, if it is not allowed.
  bool play(Point point);
  /// Two passes in a row draw the game.
  bool pass();
  bool undo();

  /// Names are such as "h8", with a1 at the bottom left. A point off the board has none.
  [[nodiscard]] std::string name_of(Point point) const;
  [[nodiscard]] std::optional<Point> point_named(std::string_view name) const;

 private:
  friend struct Inside;
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace inarow::api
