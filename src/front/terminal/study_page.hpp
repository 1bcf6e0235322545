#pragma once

#include <optional>
#include <string>
#include <vector>

#include "front/terminal/board.hpp"
#include "front/terminal/layout.hpp"
#include "front/terminal/page.hpp"
#include "text/coaching_text.hpp"

namespace inarow::terminal {

/// The panel of a study page, line by line. Its keys stay at the bottom, so that they do not jump.
class StudyPanel {
 public:
  struct Offer {
    Key key;
    text::Message meaning;
    /// How the key is shown, if not as its character.
    std::string name;
  };

  StudyPanel(const Ui& ui, const Canvas& canvas, int columns, int rows)
      : ui_(ui), canvas_(canvas), columns_(columns), rows_(rows) {}

  [[nodiscard]] const Canvas& canvas() const { return canvas_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }

  [[nodiscard]] int rows_for(const text::Caption& caption) const;

  void add(Line line) { lines_.push_back(std::move(line)); }
  void add_gap() { add({}); }
  void add_words(const std::string& words, const Style& style = {});
  void add_caption(const text::Caption& caption);
  /// `share` is from 0 to 1.
  void add_progress(double share);
  /// Two to a row, and then help and Esc.
  void set_keys(std::vector<Offer> offers);
  [[nodiscard]] Offer arrows(std::string_view unicode, std::string_view ascii, Key key,
                             const text::Message& meaning) const;

  [[nodiscard]] std::vector<Line> lines() const;
  /// The captions' sentences.
  [[nodiscard]] const std::string& said() const { return said_; }

 private:
  const Ui& ui_;
  const Canvas& canvas_;
  int columns_;
  int rows_;
  std::vector<Line> lines_;
  std::vector<Line> keys_;
  std::string said_;
};

/// What the pages for analysis, review, puzzles and lessons share: the frame, the cursor and common
/// keys.
class StudyPage : public Page {
 public:
  void enter() final { ui_.session.unpause(); }
  void draw(Canvas& canvas) final;
  [[nodiscard]] Route press(const Input& input) final;

 protected:
  /// All but the panel.
  struct Sheet {
    std::string title;
    std::string detail;
    play::Scene scene;
    bool shows_cursor = true;
    /// Listed under the board, if it has moves.
    play::Walk walk;
    std::string walk_name;
    std::vector<BoardNote> notes;
  };

  StudyPage(Ui& ui, HelpTopic topic) : ui_(ui), topic_(topic) {}

  [[nodiscard]] virtual Sheet sheet() const = 0;
  virtual void write_panel(StudyPanel& panel) const = 0;
  virtual void handle(const Input& input) = 0;
  /// For a key that opens another page.
  [[nodiscard]] virtual Route route_for(Key /*key*/) const { return {}; }

  void set_topic(HelpTopic topic) { topic_ = topic; }
  [[nodiscard]] Ui& ui() const { return ui_; }
  [[nodiscard]] text::Language language() const { return ui_.language(); }
  [[nodiscard]] Point cursor() const { return cursor_; }
  /// On the last move, or else in the middle of the stones.
  void bring_cursor_to(const Position& position);
  /// Moves the cursor for a key or a click, and returns whether that picks its point.
  [[nodiscard]] bool steer(const Input& input, const RuleSet& rules);
  /// Shows why if the command is refused; its point is the cursor's. Returns whether it worked.
  bool apply(const session::Command& command);

 private:
  [[nodiscard]] std::string said() const;

  Ui& ui_;
  HelpTopic topic_;
  Point cursor_;
  Point scroll_;
};

/// The step along a walk that a key or a click on its list asks for, if it does.
[[nodiscard]] std::optional<session::Command> step_for(Key key, const play::Walk& walk);

}  // namespace inarow::terminal
