#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "coach/puzzle_book.hpp"
#include "front/terminal/session.hpp"

namespace inarow::terminal {

class Page;

/// Where a key leads: by default nowhere. With both set, the new page replaces this one.
struct Route {
  bool closes = false;
  std::unique_ptr<Page> opens;
};

[[nodiscard]] inline Route go_back() { return {true, nullptr}; }
[[nodiscard]] inline Route go_to(std::unique_ptr<Page> page) { return {false, std::move(page)}; }

/// One full screen. It draws on a canvas and never touches the terminal.
class Page {
 public:
  virtual ~Page() = default;

  /// As it comes to the front, and as it is covered or closed.
  virtual void enter() {}
  virtual void leave() {}
  /// Takes in what the thinker has found, while it is in front.
  virtual void update() {}
  /// The canvas is at least kLeastColumns by kLeastRows.
  virtual void draw(Canvas& canvas) = 0;
  [[nodiscard]] virtual Route press(const Input& input) = 0;
  /// Until it would look different with no key pressed.
  [[nodiscard]] virtual std::optional<Milliseconds> until_change() const { return std::nullopt; }
};

inline constexpr int kLeastColumns = 50;
inline constexpr int kLeastRows = 16;

[[nodiscard]] std::unique_ptr<Page> title_page(Session& session);
[[nodiscard]] std::unique_ptr<Page> custom_game_page(Session& session);
[[nodiscard]] std::unique_ptr<Page> past_games_page(Session& session);
/// Shows the controller's game.
[[nodiscard]] std::unique_ptr<Page> board_page(Session& session);
[[nodiscard]] std::unique_ptr<Page> analysis_page(Session& session, const Position& position);
[[nodiscard]] std::unique_ptr<Page> review_page(Session& session, const play::Game& game);
[[nodiscard]] std::unique_ptr<Page> puzzle_page(Session& session,
                                                const coach::PuzzleFilter& filter = {});

enum class HelpTopic { kGame, kAnalysis, kReview, kPuzzles };
[[nodiscard]] std::unique_ptr<Page> help_page(Session& session, HelpTopic topic);

/// The open pages, of which the last is in front. The program ends when none is left.
class PageStack {
 public:
  PageStack(Session& session, std::unique_ptr<Page> first);

  [[nodiscard]] bool is_empty() const { return pages_.empty(); }
  [[nodiscard]] Page& front() const { return *pages_.back(); }
  /// Lets the controller catch up, and turns its notices into messages.
  void update();
  /// The front page, or on too small a canvas the size that it needs.
  void draw(Canvas& canvas) const;
  /// `blank` has the screen's size, for finding what a click hit.
  void press(Input input, const Canvas& blank);

 private:
  Session& session_;
  std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace inarow::terminal
