#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "front/terminal/ui.hpp"

namespace inarow::terminal {

class Page;

/// Where a key leads among the menus: by default nowhere. A board's page has no route, because it
/// comes and goes with the session's mode.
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

  /// As it comes to the front.
  virtual void enter() {}
  /// After the session has been updated, while it is in front.
  virtual void update() {}
  /// The canvas is at least kLeastColumns by kLeastRows.
  virtual void draw(Canvas& canvas) = 0;
  [[nodiscard]] virtual Route press(const Input& input) = 0;
  /// Until it would look different with no key pressed.
  [[nodiscard]] virtual std::optional<Milliseconds> until_change() const { return std::nullopt; }
};

inline constexpr int kLeastColumns = 50;
inline constexpr int kLeastRows = 16;

[[nodiscard]] std::unique_ptr<Page> title_page(Ui& ui);
[[nodiscard]] std::unique_ptr<Page> custom_game_page(Ui& ui);
[[nodiscard]] std::unique_ptr<Page> openings_page(Ui& ui);
[[nodiscard]] std::unique_ptr<Page> past_games_page(Ui& ui);
[[nodiscard]] std::unique_ptr<Page> studies_page(Ui& ui);
[[nodiscard]] std::unique_ptr<Page> board_page(Ui& ui);
[[nodiscard]] std::unique_ptr<Page> analysis_page(Ui& ui);
[[nodiscard]] std::unique_ptr<Page> review_page(Ui& ui);
[[nodiscard]] std::unique_ptr<Page> puzzle_page(Ui& ui);
[[nodiscard]] std::unique_ptr<Page> lesson_page(Ui& ui);
[[nodiscard]] Route list_lessons(Ui& ui, const play::LessonView& view);
/// Refuses on a terminal that can show only English.
[[nodiscard]] Route list_languages(Ui& ui);

inline constexpr Key kGlossaryKey = '/';
/// The terms that `words` use come first.
[[nodiscard]] std::unique_ptr<Page> glossary_page(Ui& ui, std::string_view words = {});
/// Names those terms and the key; empty if there are none.
[[nodiscard]] Span glossary_offer(const Ui& ui, std::string_view words);

enum class HelpTopic { kRules, kGame, kAnalysis, kTree, kReview, kPuzzles, kLessons };
[[nodiscard]] std::unique_ptr<Page> help_page(Ui& ui, HelpTopic topic);

/// The open pages, of which the last is in front. The program ends when none is left.
class PageStack {
 public:
  /// Opens on the session's board, or if there is none on the title page.
  explicit PageStack(Ui& ui);

  [[nodiscard]] bool is_empty() const { return pages_.empty(); }
  [[nodiscard]] Page& front() const { return *pages_.back().page; }
  /// Lets the session catch up, and turns its notices into messages.
  void update();
  [[nodiscard]] std::optional<Milliseconds> until_change() const;
  /// The front page, or on too small a canvas the size that it needs.
  void draw(Canvas& canvas) const;
  /// `blank` has the screen's size, for finding what a click hit.
  void press(Input input, const Canvas& blank);

 private:
  struct Entry {
    std::unique_ptr<Page> page;
    /// The number of the session's mode that it shows. A menu has none.
    std::optional<std::uint64_t> mode;
  };

  /// Gives each of the session's modes a page, and no other. Returns whether that changed any.
  bool follow_modes();

  Ui& ui_;
  std::vector<Entry> pages_;
};

}  // namespace inarow::terminal
