#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/board.hpp"
#include "front/terminal/layout.hpp"
#include "front/terminal/page.hpp"
#include "front/terminal/panel.hpp"
#include "opponents/scoring.hpp"
#include "rules/notation.hpp"
#include "text/coaching_text.hpp"
#include "text/opening_rule_text.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::terminal {
namespace {

class BoardPage final : public Page {
 public:
  explicit BoardPage(Ui& ui) : ui_(ui), rules_(view().game.rules()), cursor_(rules_.centre()) {}

  void enter() override { ui_.session.unpause(); }

  void draw(Canvas& canvas) override {
    const auto view = this->view();
    const BoardPicture picture = picture_of(view);
    const BoardLayout layout = lay_out(canvas.area(), picture, kPanelColumns);
    draw_heading(canvas, layout, game_title(ui_.language(), rules_),
                 rule_summary(ui_.language(), rules_));
    draw_board(canvas, layout.board, picture, scroll_);
    draw_panel(canvas, layout,
               panel_lines(ui_, canvas, view, cursor_, std::min(number_, view.most_number),
                           layout.panel.height));
    draw_foot(canvas, layout.foot, view);
  }

  Route press(const Input& input) override {
    if (input.key == '?') return go_to(help_page(ui_, HelpTopic::kGame));
    if (input.key == 'l') return list_languages(ui_);
    const auto view = this->view();
    if (input.key == kGlossaryKey) return go_to(glossary_page(ui_, advice(view)));
    const Span earlier = ui_.message;
    ui_.clear_messages();
    const bool known = change_mode(input.key) || change_option(input.key) ||
                       (view.replaying ? step_replay(view, input.key)
                                       : name_number(view, input.key) || steer(view.game, input) ||
                                             command(view, input.key));
    if (!known) ui_.message = earlier;
    return {};
  }

 private:
  [[nodiscard]] play::GameView view() const { return ui_.view<play::GameView>(); }
  void apply(const session::Command& command) { ui_.apply(command, move_name(rules_, cursor_)); }

  [[nodiscard]] BoardPicture picture_of(const play::GameView& view) {
    const Position& position = view.game.position();
    BoardPicture picture(view.scene);
    if (!view.replaying) picture.cursor = cursor_;
    picture.shows_numbers = ui_.settings().move_numbers;
    if (!ui_.shows_scores) return picture;
    if (std::exchange(heat_revision_, view.revision) != view.revision) {
      std::vector<int> scores;
      for (const Point point : position.rules().points()) {
        scores.push_back(position.is_legal(point) ? opponents::score_point(position, point).total
                                                  : 0);
      }
      heat_ = heat_of(scores);
    }
    picture.heat = heat_;
    return picture;
  }

  void draw_foot(Canvas& canvas, Area area, const play::GameView& view) const {
    if (view.game.is_over()) {
      const Style style = result_style(view.game);
      const auto words =
          ui_.say(tr("{result}: {reason}"), {{"result", result_headline(ui_.language(), view.game)},
                                             {"reason", result_reason(ui_.language(), view.game)}});
      canvas.fill({area.x, area.y, area.width, 1}, style);
      canvas.write_centred(area.y++, {{words, style}});
      --area.height;
      if (view.suggested_level) ui_.message = {};
    }
    ui_.draw_messages(canvas, area, standing_message(view));
  }

  [[nodiscard]] std::string advice(const play::GameView& view) const {
    return view.hint ? text::describe(ui_.language(), *view.hint) : "";
  }

  /// What the rows under the board say while there is no news.
  [[nodiscard]] Span standing_message(const play::GameView& view) const {
    const play::Game& game = view.game;
    if (view.suggested_level) {
      const char key = *view.suggested_level > game.setup().level ? '+' : '-';
      return {ui_.say(tr("{suggestion} Press {key} to try it."),
                      {{"suggestion",
                        suggestion_text(ui_.language(), game.setup(), *view.suggested_level)},
                       {"key", std::string(1, key)}}),
              kAccent, key};
    }
    if (Span offer = glossary_offer(ui_, advice(view)); !offer.text.empty()) return offer;
    Span summary{text::opening_summary(ui_.language(), game.opening()), kMuted};
    if (view.replaying || view.thinking || game.is_over()) return summary;
    if (const Foul foul = game.position().foul_at(cursor_); foul != Foul::kNone) {
      return {describe(ui_.language(), game.rules(), MoveError{Refusal::kForbidden, foul},
                       move_name(game.rules(), cursor_)),
              kMuted};
    }
    return summary;
  }

  // Each of the following returns whether the key was one of its own.

  bool change_mode(Key key) {
    switch (key) {
      case kEscape: apply(session::Back{}); return true;
      case 'e': apply(session::Review{}); return true;
      case 'x': apply(session::Analyse{}); return true;
      default: return false;
    }
  }

  bool change_option(Key key) {
    switch (key) {
      case 'v': ui_.shows_scores = !ui_.shows_scores; return true;
      case '#': ui_.toggle(&play::Settings::move_numbers); return true;
      case 't': ui_.toggle(&play::Settings::teaching); return true;
      case 'b': ui_.toggle(&play::Settings::sound); return true;
      default: return false;
    }
  }

  bool step_replay(const play::GameView& view, Key key) {
    if (key == kEnter) {
      apply(session::PlayOn{});
      return true;
    }
    Point step = any_step(key);
    if (key == 'u' || key == 'r' || key == ' ') step.x = key == 'u' ? -1 : 1;
    if (key == kHome || key == kEnd) step.y = key == kHome ? -1 : 1;
    if (step == Point{}) return false;
    const int ply = static_cast<int>(view.game.position().moves().size());
    if (step.y != 0) {
      apply(session::GoTo{step.y < 0 ? 0 : ply + view.moves_ahead});
    } else if (step.x < 0 && ui_.session.view().allows<session::Undo>()) {
      apply(session::Undo{});
    } else if (step.x > 0 && ui_.session.view().allows<session::Redo>()) {
      apply(session::Redo{});
    }
    return true;
  }

  bool name_number(const play::GameView& view, Key key) {
    if (view.most_number == 0) return false;
    const Point step = any_step(key);
    number_ = std::clamp(std::min(number_, view.most_number) + step.x, 1, view.most_number);
    if (key >= '1' && key <= '9') {
      apply(session::NameNumber{key - '0'});
    } else if (key > kFirstStep) {
      apply(session::NameNumber{key - kFirstStep});
    } else if (key == kEnter || key == ' ') {
      apply(session::NameNumber{number_});
    } else {
      return step != Point{};
    }
    return true;
  }

  bool steer(const play::Game& game, const Input& input) {
    const auto may_use_keys_of = [&](play::Seat seat) {
      return !game.setup().two_players || game.is_over() || game.to_act() == seat;
    };
    Point step;
    bool places = input.key == kPick;
    if (may_use_keys_of(play::Seat::kOne)) {
      step = step + letter_step(input.key);
      places |= input.key == ' ';
    }
    if (may_use_keys_of(play::Seat::kTwo)) {
      step = step + arrow_step(input.key);
      places |= input.key == kEnter;
    }
    if (input.key == kPick) cursor_ = input.at;
    if (game.rules().contains(cursor_ + step)) cursor_ = cursor_ + step;
    if (places) apply(session::Place{cursor_});
    return places || step != Point{};
  }

  bool command(const play::GameView& view, Key key) {
    switch (key) {
      case 'u': apply(session::Undo{}); return true;
      case 'r': apply(session::Redo{}); return true;
      case 'h': apply(session::Hint{}); return true;
      case 'm': apply(session::MoveNow{}); return true;
      case 'g': apply(session::Resign{}); return true;
      case 'c': apply(session::SwapSides{}); return true;
      case 'p': apply(session::Pass{}); return true;
      case '=': apply(session::OfferDraw{}); return true;
      case 'n': apply(session::Rematch{}); return true;
      case '1':
      case '2':
      case '3':
        if (key - '1' >= std::ssize(view.choices)) return false;
        apply(session::Choose{view.choices[key - '1']});
        return true;
      case '+':
      case '-':
        if (view.suggested_level) apply(session::Rematch{view.suggested_level});
        return view.suggested_level.has_value();
      default: return false;
    }
  }

  Ui& ui_;
  RuleSet rules_;
  Point cursor_;
  Point scroll_;
  /// The number of fifth moves that Enter would name.
  int number_ = 2;
  std::vector<int> heat_;
  std::optional<std::uint64_t> heat_revision_;
};

}  // namespace

std::unique_ptr<Page> board_page(Ui& ui) { return std::make_unique<BoardPage>(ui); }

}  // namespace inarow::terminal
