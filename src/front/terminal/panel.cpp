#include "front/terminal/panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/board.hpp"
#include "front/terminal/layout.hpp"
#include "front/terminal/page.hpp"
#include "opponents/scoring.hpp"
#include "rules/notation.hpp"
#include "text/coaching_text.hpp"
#include "text/opening_name_text.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"
#include "text/scoring_text.hpp"

namespace inarow::terminal {
namespace {

std::string short_count(std::uint64_t count) {
  if (count < 10'000) return std::to_string(count);
  return count < 10'000'000 ? fmt::format("{}k", count / 1000)
                            : fmt::format("{}M", count / 1'000'000);
}

class PanelWriter {
 public:
  PanelWriter(const Ui& ui, const Canvas& canvas, const play::GameView& view, Point cursor,
              int number)
      : ui_(ui), canvas_(canvas), view_(view), game_(view.game), cursor_(cursor), number_(number) {}

  std::vector<Line> write() {
    for (const Side side : kSides) add_player(side);
    add({});
    add_status();
    if (const NamedOpening* opening = named_opening(game_.position())) {
      add({{text::opening_title(ui_.language(), *opening), kMuted}});
    }
    add({});
    if (const auto prompt = text::prompt_text(ui_.language(), view_); !prompt.empty()) {
      for (const std::string& part : wrap(prompt, kPanelColumns)) add({{part, kStrong}});
    }
    if (view_.hint) {
      add_hint(*view_.hint);
      add({});
    }
    if (ui_.shows_scores) {
      add_scores();
      add({});
    }
    if (view_.replaying) {
      add_replay_keys();
    } else {
      add_placing_keys();
      add_command_keys();
    }
    return std::move(lines_);
  }

 private:
  void add(Line line) { lines_.push_back(std::move(line)); }

  void add_player(Side side) {
    const play::Setup& setup = game_.setup();
    const play::Seat seat = game_.seat_of(side);
    const bool acts = !game_.is_over() && seat == view_.to_answer();
    const auto time = view_.clocks[index_of(seat)];
    const Style style = acts ? kStrong : kPlain;
    add(spread(
        {{acts ? canvas_.glyph("▸ ", "> ") : "  ", kAccent},
         game_.opening().has_colours() ? stone_sample(canvas_, game_.rules(), side)
                                       : Span{" ? ", kMuted},
         {" " + wrap(printable(text::seat_name(ui_.language(), view_, seat)), kNameColumns).front(),
          style}},
        {{text::clock_text(setup, time), view_.is_short_of_time(seat) ? kAlert : style}}));
    if (setup.is_computer(seat)) add({{"      " + opponent_title(ui_.language(), setup), kMuted}});
  }

  void add_status() {
    const auto& moves = game_.position().moves();
    const auto tell = [&](const text::Message& words) {
      return ui_.say(words,
                     {{"number", moves.size()},
                      {"total", moves.size() + view_.moves_ahead},
                      {"point", moves.empty() ? "" : move_name(game_.rules(), moves.back())}});
    };
    if (game_.is_over()) {
      const auto headline = "  " + result_headline(ui_.language(), game_);
      add({{pad_right(headline, kPanelColumns), result_style(game_)}});
    } else if (view_.replaying) {
      add({{tell(tr("Replay: move {number} of {total}")), kAccent}});
    } else {
      add({{turn_text(ui_.language(), view_), kAccent}});
    }
    if (view_.thinking) return add({{progress_words(*view_.thinking), kMuted}});
    const auto last = moves.empty() ? "" : tell(tr("Move {number}: {point}"));
    const auto cursor =
        ui_.say(tr("cursor {point}"), {{"point", move_name(game_.rules(), cursor_)}});
    add(spread({{last}}, {{view_.replaying ? "" : cursor, kMuted}}));
  }

  [[nodiscard]] std::string progress_words(const play::JobProgress& thinking) const {
    if (view_.seeks_hint) {
      return ui_.say(tr("Looking for a hint"));
    }
    return ui_.say(tr("depth {depth}, {nodes} nodes"),
                   {{"depth", thinking.depth}, {"nodes", short_count(thinking.nodes)}});
  }

  void add_hint(const play::Hint& hint) {
    const auto words =
        ui_.say(tr("Hint {step}/3: {hint}"), {{"step", static_cast<int>(hint.step) + 1},
                                              {"hint", text::describe(ui_.language(), hint)}});
    for (const std::string& part : wrap(words, kPanelColumns)) add({{part, kPraise}});
  }

  void add_scores() {
    const Position& position = game_.position();
    const auto name = move_name(game_.rules(), cursor_);
    if (const auto error = position.refusal(cursor_)) {
      const auto why = game_.is_over() ? ui_.say(tr("The game is over"))
                                       : describe(ui_.language(), game_.rules(), *error, name);
      auto parts = wrap(why, kPanelColumns);
      parts.resize(kDirections.size() + 2, " ");  // so that the keys below do not jump
      for (const std::string& part : parts) add({{part, kMuted}});
      return;
    }
    const auto add_row = [&](const std::string& direction, const std::string& makes,
                             const std::string& blocks, const std::string& score, Style style) {
      add(spread({{direction + " ", kMuted}, {pad_right(makes + " ", 13) + blocks, style}},
                 {{score, style}}));
    };
    add_row(" ", ui_.say(tr("makes")), ui_.say(tr("blocks")), ui_.say(tr("score")), kMuted);
    const auto score = opponents::score_point(position, cursor_);
    constexpr std::array<std::array<std::string_view, 2>, 4> kDirectionGlyphs{
        {{"─", "-"}, {"│", "|"}, {"╲", "\\"}, {"╱", "/"}}};
    for (std::size_t i = 0; i < kDirections.size(); ++i) {
      const opponents::LineScore& line = score.lines[i];
      add_row(canvas_.glyph(kDirectionGlyphs[i][0], kDirectionGlyphs[i][1]),
              shape_name(ui_.language(), game_.rules(), line.makes),
              shape_name(ui_.language(), game_.rules(), line.blocks), std::to_string(line.score),
              line.score > 0 ? kPlain : kMuted);
    }
    constexpr text::Message kTotal = tr("{point} in all");
    constexpr text::Message kWithFork = tr("{point} with fork +{bonus}");
    add(spread({{ui_.say(score.fork_bonus > 0 ? kWithFork : kTotal,
                         {{"point", name}, {"bonus", score.fork_bonus}}),
                 kStrong}},
               {{std::to_string(score.total), kStrong}}));
  }

  void add_number_keys() {
    Line numbers;
    for (int number = 1; number <= view_.most_number; ++number) {
      numbers.push_back(
          {std::to_string(number), number == number_ ? kSelected : kAccent, kFirstStep + number});
      numbers.push_back({" "});
    }
    add(numbers);
    add(ui_.legend(kRight, canvas_.glyph("←→", "A D"), tr("choose"), kKeyColumn) +
        ui_.legend(kEnter, "Enter", tr("name it"), kKeyColumn));
  }

  void add_placing_keys() {
    if (game_.is_over()) {
      return add({{" e ", kSelected, 'e'}, {" " + ui_.say(tr("Review this game")), kStrong, 'e'}});
    }
    if (view_.most_number > 0) return add_number_keys();
    if (!view_.choices.empty()) {
      for (int i = 0; i < std::ssize(view_.choices); ++i) {
        add({{std::to_string(i + 1), kSelected, '1' + i},
             {" " + choice_name(ui_.language(), game_, view_.choices[i]), kStrong, '1' + i}});
      }
      return;
    }
    const std::array keys{
        ui_.say(tr("WASD Space")),
        ui_.say(tr("{arrows} Enter"), {{"arrows", canvas_.glyph("↑↓←→", ui_.say(tr("Arrows")))}})};
    const std::array<text::Message, 2> alone{{tr("move, place"), tr("or the mouse")}};
    for (const play::Seat seat : play::kSeats) {
      const bool shared = game_.setup().two_players;
      const auto whose =
          shared ? seat_name(ui_.language(), game_.setup(), seat) : ui_.say(alone[index_of(seat)]);
      add({{pad_right(keys[index_of(seat)], kKeyColumn),
            !shared || seat == game_.to_act() ? kAccent : kMuted},
           {whose, kMuted}});
    }
  }

  [[nodiscard]] Line key(char letter, const text::Message& meaning) const {
    return ui_.legend(letter, std::string(1, letter), meaning, kKeyColumn);
  }

  [[nodiscard]] Line study_keys() const { return key('e', tr("review")) + key('x', tr("analyse")); }

  [[nodiscard]] Line leaving_keys() const {
    return key('?', tr("help")) + ui_.legend(kEscape, "Esc", tr("leave"), kKeyColumn);
  }

  void add_command_keys() {
    const bool sound = ui_.settings().sound;
    add(key('u', tr("undo")) + key('r', tr("redo")));
    const bool has_more = view_.hint && view_.hint->step != coach::HintStep::kMove;
    add(key('h', has_more ? tr("more hint") : tr("hint")) + key('m', tr("move now")));
    add(key('v', tr("heat map")) + key('#', tr("move numbers")));
    add(key('n', tr("new game")) + key('c', tr("swap sides")));
    add(key('g', tr("resign")) + key('b', sound ? tr("sound: on") : tr("sound: off")));
    if (!game_.rules().is_tictactoe() && game_.opening().is_done()) {
      const Line pass = key('p', tr("command", "pass"));
      add(game_.setup().two_players ? pass + key('=', tr("offer a draw")) : pass);
    }
    add(key('t', ui_.settings().teaching ? tr("teaching: on") : tr("teaching: off")) +
        key(kGlossaryKey, tr("glossary")));
    add(study_keys());
    add(leaving_keys());
  }

  void add_replay_keys() {
    add(ui_.legend(kLeft, canvas_.glyph("←", "a"), tr("one move earlier", "back"), kKeyColumn) +
        ui_.legend(kRight, canvas_.glyph("→", "d"), tr("forward"), kKeyColumn));
    add(ui_.legend(kUp, canvas_.glyph("↑", "w"), tr("the first move", "start"), kKeyColumn) +
        ui_.legend(kDown, canvas_.glyph("↓", "s"), tr("end"), kKeyColumn));
    add(ui_.legend(kEnter, "Enter", tr("play on from here")));
    add(key('v', tr("heat map")) + key('#', tr("move numbers")));
    add(study_keys());
    add(leaving_keys());
  }

  static constexpr int kKeyColumn = 16;
  static constexpr int kNameColumns = 18;

  const Ui& ui_;
  const Canvas& canvas_;
  const play::GameView& view_;
  const play::Game& game_;
  Point cursor_;
  int number_;
  std::vector<Line> lines_;
};

}  // namespace

std::vector<Line> panel_lines(const Ui& ui, const Canvas& canvas, const play::GameView& view,
                              Point cursor, int number, int rows) {
  auto lines = PanelWriter(ui, canvas, view, cursor, number).write();
  squeeze(lines, rows);
  return lines;
}

Style result_style(const play::Game& game) {
  const auto winner = game.finish()->winner;
  const Colour paper = !winner                             ? colour::kDeepBlue
                       : game.setup().is_computer(*winner) ? colour::kDeepRed
                                                           : colour::kGreen;
  return {colour::kWhite, paper, true, true};
}

}  // namespace inarow::terminal
