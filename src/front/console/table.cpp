#include "front/console/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "front/console/board_lines.hpp"
#include "front/console/typed.hpp"
#include "rules/notation.hpp"
#include "text/opening_name_text.hpp"
#include "text/opening_rule_text.hpp"
#include "text/play_text.hpp"

namespace inarow::console {
namespace {

constexpr text::Message kTableHelp =
    tr("Type a row and a column, counted from 1 at the top left: 2 3 or 2,3.\n"
       "Or name the point, with a1 at the bottom left: c2. Or type one of these:\n"
       "  undo, redo   take a turn back, or bring it back\n"
       "  hint         what to look for; again for where, and again for the move\n"
       "  swap         change sides\n"
       "  resign       give this game up\n"
       "  menu, quit   go to the menu, or leave; the game is saved");

constexpr text::Message kLearningHelp =
    tr("  glossary     the coach's terms; with a term after it, its diagram\n"
       "  teaching     turn on or off a warning before a move that loses at once");

constexpr text::Message kBeyondTicTacToeHelp =
    tr("  pass         give up your move; two passes in a row are a draw\n"
       "  draw         offer a draw, between two people");

constexpr text::Message kOpeningHelp =
    tr("During the opening B and W are the stones, . is where the next may go,\n"
       "? is a fifth move on offer, and = is like one.");

constexpr text::Message kReplayHelp =
    tr("Enter shows the next move; back, play (on from here), menu and quit also work.");

std::optional<session::Command> command_named(const RuleSet& rules, std::string_view line) {
  if (is_word(line, tr("undo")) || is_word(line, tr("one move earlier", "back")))
    return session::Undo{};
  if (is_word(line, tr("redo"))) return session::Redo{};
  if (is_word(line, tr("hint"))) return session::Hint{};
  if (is_word(line, tr("swap"))) return session::SwapSides{};
  if (is_word(line, tr("resign"))) return session::Resign{};
  if (rules.is_tictactoe()) return std::nullopt;
  if (is_word(line, tr("command", "pass")) || line == move_name(rules, kPass))
    return session::Pass{};
  if (is_word(line, tr("command", "draw"))) return session::OfferDraw{};
  return std::nullopt;
}

constexpr std::array<std::pair<text::Message, play::ActionKind>, 8> kChoiceWords{{
    {tr("black"), play::ActionKind::kTakeBlack},
    {tr("white"), play::ActionKind::kTakeWhite},
    {tr("add"), play::ActionKind::kAddTwo},
    {tr("command", "offer"), play::ActionKind::kMakeOffers},
    {tr("command", "yes"), play::ActionKind::kAgreeDraw},
    {tr("command", "no"), play::ActionKind::kDeclineDraw},
    {tr("command", "yes"), play::ActionKind::kTakeBack},
    {tr("command", "no"), play::ActionKind::kPlayAnyway},
}};

/// The question that a choice or a number answers; empty if a point is due.
std::optional<text::Message> question_of(const play::GameView& view) {
  if (view.most_number > 0) return tr("{who}: how many (1 to {most})? ");
  if (view.choices.empty()) return std::nullopt;
  switch (view.choices.back()) {
    case play::ActionKind::kAddTwo: return tr("{who}: black, white or add? ");
    case play::ActionKind::kMakeOffers: return tr("{who}: black, white or offer? ");
    case play::ActionKind::kDeclineDraw: return tr("{who}: accept it, yes or no? ");
    case play::ActionKind::kPlayAnyway: return tr("Take it back, yes or no? ");
    default: return tr("{who}: black or white? ");
  }
}

text::Message slip_message(Slip slip) {
  switch (slip) {
    case Slip::kEmpty: return tr("The line is empty: type a row and a column, such as 2 3");
    case Slip::kLetters:
      return tr("That is not a number, a point or a command: type 2 3, c2 or help");
    case Slip::kHugeNumber: return tr("That number is far too large for any board");
    case Slip::kNotTwoNumbers: break;
  }
  return tr("A move is two whole numbers, the row and then the column, such as 2 3");
}

bool is_off_the_board(play::ActionKind kind) {
  using enum play::ActionKind;
  return kind == kResign || kind == kRunOutOfTime || kind == kAgreeDraw || kind == kDeclineDraw;
}

class Table {
 public:
  explicit Table(const Console& console) : console_(console) {}

  Leave run() {
    while (!console_.stop.stop_requested()) {
      const auto view = console_.view<play::GameView>();
      show_changes(view);
      if (view.thinking) {
        console_.out.flush();
        console_.session.update();
        continue;
      }
      if (view.game.is_over() && !view.replaying) return Leave::kToMenu;
      const auto line = console_.ask(prompt(view));
      if (!line || is_word(*line, kQuitWord) || line == "exit") return Leave::kProgram;
      if (is_word(*line, tr("menu"))) return Leave::kToMenu;
      handle(view, *line);
    }
    return Leave::kProgram;
  }

 private:
  [[nodiscard]] text::Language language() const { return console_.language(); }

  void show_changes(const play::GameView& view) {
    if (view.hint && std::exchange(wants_hint_, false)) {
      console_.print_hint(*view.hint);
    }
    if (std::exchange(shown_revision_, view.revision) == view.revision) return;
    if (!view.draw_offered && !view.warning) show_board_and_notices(view);
    show_colours(view.game);
    show_opening_name(view.game);
    if (view.game.is_over()) return show_result(view);
    const bool recalls =
        view.replaying && view.game.actions().size() <= view.game.opening().actions().size();
    const std::string words = recalls ? text::opening_summary(language(), view.game.opening())
                                      : text::prompt_text(language(), view);
    if (!words.empty()) console_.print(words);
  }

  void show_opening_name(const play::Game& game) {
    const NamedOpening* opening = named_opening(game.position());
    if (std::exchange(shown_opening_, opening) == opening || opening == nullptr) return;
    console_.print(tr("The opening is {opening}"),
                   {{"opening", text::opening_title(language(), *opening)}});
  }

  void show_board_and_notices(const play::GameView& view) {
    const play::Game& game = view.game;
    const auto notices = console_.session.take_notices();
    std::vector<Move> computers_moves;
    bool board_changed = std::ranges::none_of(notices, [](const session::Notice& notice) {
      return std::holds_alternative<play::Acted>(notice);
    });
    std::vector<std::string> remarks;
    for (const session::Notice& notice : notices) {
      remarks.push_back(console_.session.tell_of(notice));
      const auto* acted = std::get_if<play::Acted>(&notice);
      if (acted == nullptr) continue;
      const play::Action& action = acted->action;
      board_changed |= !is_off_the_board(action.kind);
      if (game.setup().is_computer(action.by) && action.kind == play::ActionKind::kMove &&
          action.move != kPass && acted->asked != Ask::kKeep) {
        computers_moves.push_back(action.move);
      }
    }
    if (!computers_moves.empty()) console_.print(tr("Computer's move"));
    if (board_changed) console_.out << board_lines(game, view.scene);
    if (!game.rules().is_tictactoe()) {
      for (const Move move : computers_moves) {
        console_.print(
            tr("The computer played row {row}, column {column} ({name})"),
            {{"row", move.y + 1}, {"column", move.x + 1}, {"name", move_name(game.rules(), move)}});
      }
    }
    for (const std::string& remark : remarks) {
      if (!remark.empty()) console_.print(remark);
    }
  }

  /// The marks follow the players, so where colours matter they are spelt out.
  void show_colours(const play::Game& game) {
    if (!game.opening().is_done()) return shown_black_.reset();
    const bool colours_matter =
        game.setup().opening != OpeningRule::kFree || game.rules().has_fouls(Side::kBlack);
    const play::Seat black = game.seat_of(Side::kBlack);
    if (!colours_matter || std::exchange(shown_black_, black) == black) return;
    console_.print(tr("Black is {black} and White is {white}"),
                   {{"black", mark_of(black)}, {"white", mark_of(other(black))}});
  }

  void show_result(const play::GameView& view) const {
    const play::Game& game = view.game;
    const Ending ending = game.position().outcome().ending;
    const bool is_obvious = ending == Ending::kLine || ending == Ending::kFullBoard;
    if (!is_obvious) console_.print(result_reason(language(), game));
    console_.print(result_headline(language(), game));
    if (!view.suggested_level) return;
    console_.print(
        tr("{suggestion} Type: level {level}"),
        {{"suggestion", suggestion_text(language(), game.setup(), *view.suggested_level)},
         {"level", *view.suggested_level}});
  }

  [[nodiscard]] std::string prompt(const play::GameView& view) const {
    const play::Game& game = view.game;
    const play::Seat seat = view.to_answer();
    const auto moves = std::ssize(game.position().moves());
    const auto ask = [&](const text::Message& message) {
      return say(language(), message,
                 {{"who", printable(text::seat_name(language(), view, seat))},
                  {"mark", mark_of(game.seat_of(game.position().to_move()))},
                  {"most", view.most_number},
                  {"move", moves},
                  {"moves", moves + view.moves_ahead}});
    };
    if (view.replaying) {
      return ask(tr("Move {move} of {moves} (Enter, back, play, menu): "));
    }
    const std::string clock =
        game.setup().clock
            ? fmt::format("[{}] ", text::clock_text(game.setup(), view.clocks[index_of(seat)]))
            : "";
    if (const auto question = question_of(view)) return clock + ask(*question);
    if (game.setup().two_players && !game.opening().is_done()) {
      return clock + ask(tr("{who}, your move (row column): "));
    }
    if (game.setup().two_players) {
      return clock + ask(tr("{who} ({mark}), your move (row column): "));
    }
    return clock + ask(tr("Your move (row column): "));
  }

  void handle(const play::GameView& view, std::string_view line) {
    if (is_word(line, kHelpWord) || line == "?") return show_help(view);
    if (console_.look_up(line)) return;
    if (is_word(line, tr("command", "teaching"))) return toggle_teaching();
    if (const auto command = command_named(view.game.rules(), line)) {
      wants_hint_ = std::holds_alternative<session::Hint>(*command);
      console_.apply(*command);
    } else if (view.replaying) {
      step_replay(line);
    } else {
      take_turn(view, line);
    }
  }

  void toggle_teaching() const {
    session::Profile& profile = console_.session.profile();
    const bool is_on = !profile.settings().teaching;
    profile.change_settings([&](play::Settings& settings) { settings.teaching = is_on; });
    console_.print(is_on ? tr("teaching: on") : tr("teaching: off"));
  }

  void show_help(const play::GameView& view) const {
    if (view.replaying) return console_.print(kReplayHelp);
    console_.print(kTableHelp);
    console_.print(kLearningHelp);
    if (!view.game.rules().is_tictactoe()) console_.print(kBeyondTicTacToeHelp);
    if (!view.game.opening().is_done()) console_.print(kOpeningHelp);
  }

  void take_turn(const play::GameView& view, std::string_view line) const {
    for (const auto& [word, choice] : kChoiceWords) {
      // The colours and `add` are taken for a choice even where they are not on offer.
      const bool is_offered = std::ranges::count(view.choices, choice) > 0;
      if (!is_word(line, word) || (!is_offered && choice > play::ActionKind::kAddTwo)) continue;
      console_.apply(session::Choose{choice});
      return;
    }
    const auto typed = parse_point(view.game.rules(), line);
    if (view.most_number > 0) {
      console_.apply(session::NameNumber{parse_number<int>(line).value_or(0)});
    } else if (view.draw_offered || (view.warning && !typed)) {
      console_.print(text::prompt_text(language(), view));
    } else if (typed) {
      console_.apply(session::Place{typed->point}, typed->name);
    } else if (!view.choices.empty()) {
      console_.print(
          console_.session.describe(play::CommandError{play::CommandErrorKind::kChoiceDue}));
    } else {
      console_.print(slip_message(typed.error()));
    }
  }

  void step_replay(std::string_view line) const {
    if (is_word(line, tr("play"))) {
      console_.apply(session::PlayOn{});
    } else if (!line.empty()) {
      console_.print(kReplayHelp);
    } else if (!console_.session.apply(session::Redo{})) {
      console_.print(tr("That was the last move"));
    }
  }

  const Console& console_;
  std::optional<std::uint64_t> shown_revision_;
  std::optional<play::Seat> shown_black_;
  const NamedOpening* shown_opening_ = nullptr;
  bool wants_hint_ = false;
};

}  // namespace

Leave sit_at_table(const Console& console) {
  const Leave leave = Table(console).run();
  console.apply(session::Leave{});
  return leave;
}

}  // namespace inarow::console
