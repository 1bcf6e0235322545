#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/board.hpp"
#include "front/terminal/layout.hpp"
#include "front/terminal/page.hpp"
#include "front/terminal/panel.hpp"
#include "opponents/scoring.hpp"
#include "rules/notation.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::terminal {
namespace {

class BoardPage final : public Page {
 public:
  explicit BoardPage(Session& session)
      : session_(session),
        controller_(session.controller),
        cursor_(controller_.game().rules().centre()) {}

  void enter() override { controller_.unpause(); }
  void leave() override { controller_.pause(); }
  [[nodiscard]] std::optional<Milliseconds> until_change() const override {
    return controller_.until_tick();
  }

  void draw(Canvas& canvas) override {
    const play::View view = controller_.view();
    const BoardPicture picture = picture_of(view);
    const BoardLayout layout = lay_out(canvas.area(), picture, kPanelColumns);
    const RuleSet& rules = view.game.rules();
    draw_heading(canvas, layout, game_title(session_.language, rules),
                 rule_summary(session_.language, rules));
    draw_board(canvas, layout.board, picture, scroll_);
    draw_panel(canvas, layout,
               panel_lines(session_, canvas, view, cursor_, shows_scores_, layout.panel.height));
    draw_foot(canvas, layout.foot, view);
  }

  Route press(const Input& input) override {
    if (input.key == kEscape) return go_back();
    if (input.key == '?') return go_to(help_page(session_, HelpTopic::kGame));
    if (input.key == 'e') return go_to(review_page(session_, controller_.whole_game()));
    if (input.key == 'x') return go_to(analysis_page(session_, controller_.game().position()));
    const play::View view = controller_.view();
    const Span earlier = session_.message;
    session_.clear_messages();
    const bool known =
        change_option(input.key) ||
        (view.replaying ? step_replay(input.key) : steer(input) || command(view, input.key));
    if (!known) session_.message = earlier;
    return {};
  }

 private:
  [[nodiscard]] BoardPicture picture_of(const play::View& view) {
    const Position& position = view.game.position();
    BoardPicture picture(view.scene);
    if (!view.replaying) picture.cursor = cursor_;
    picture.shows_numbers = session_.settings.get().move_numbers;
    if (!shows_scores_) return picture;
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

  void draw_foot(Canvas& canvas, Area area, const play::View& view) const {
    if (view.game.is_over()) {
      const Style style = result_style(view.game);
      const auto words = session_.say({"{result}: {reason}", "{result}：{reason}"},
                                      {{"result", result_headline(session_.language, view.game)},
                                       {"reason", result_reason(session_.language, view.game)}});
      canvas.fill({area.x, area.y, area.width, 1}, style);
      canvas.write_centred(area.y++, {{words, style}});
      --area.height;
      if (view.suggested_level) session_.message = {};
    }
    session_.draw_messages(canvas, area, standing_message(view));
  }

  /// What the rows under the board say while there is no news.
  [[nodiscard]] Span standing_message(const play::View& view) const {
    const play::Game& game = view.game;
    if (view.suggested_level) {
      const char key = *view.suggested_level > game.setup().level ? '+' : '-';
      return {session_.say({"{suggestion} Press {key} to try it.", "{suggestion}按 {key} 试一试。"},
                           {{"suggestion", suggestion_text(session_.language, game.setup(),
                                                           *view.suggested_level)},
                            {"key", std::string(1, key)}}),
              kAccent, key};
    }
    if (view.replaying || view.thinking || game.is_over()) return {};
    if (const Foul foul = game.position().foul_at(cursor_); foul != Foul::kNone) {
      return {describe(session_.language, game.rules(), MoveError{Refusal::kForbidden, foul},
                       move_name(game.rules(), cursor_)),
              kMuted};
    }
    return {stage_text(session_.language, game), kStrong};
  }

  // Each of the following returns whether the key was one of its own.

  bool change_option(Key key) {
    switch (key) {
      case 'v': shows_scores_ = !shows_scores_; return true;
      case '#': session_.toggle(&play::Settings::move_numbers); return true;
      case 'b': session_.toggle(&play::Settings::sound); return true;
      case 'l': session_.switch_language(); return true;
      default: return false;
    }
  }

  bool step_replay(Key key) {
    if (key == kEnter) {
      controller_.play_on();
      return true;
    }
    Point step = any_step(key);
    if (key == 'u' || key == 'r' || key == ' ') step.x = key == 'u' ? -1 : 1;
    if (key == kHome || key == kEnd) step.y = key == kHome ? -1 : 1;
    if (step == Point{}) return false;
    const auto move = step.x + step.y < 0 ? &play::Controller::undo : &play::Controller::redo;
    while ((controller_.*move)() && step.y != 0) {
    }
    return true;
  }

  bool steer(const Input& input) {
    const play::Game& game = controller_.game();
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
    if (places) explain(controller_.place(cursor_));
    return places || step != Point{};
  }

  bool command(const play::View& view, Key key) {
    switch (key) {
      case 'u': explain(controller_.undo()); return true;
      case 'r': explain(controller_.redo()); return true;
      case 'h': explain(controller_.ask_for_hint()); return true;
      case 'm': explain(controller_.move_now()); return true;
      case 'g': explain(controller_.resign()); return true;
      case 'c': explain(controller_.swap_sides()); return true;
      case 'n': start_again(view.game.setup()); return true;
      case '1':
      case '2':
      case '3':
        if (!is_choice(view.game.stage())) return false;
        explain(controller_.choose(kChoiceByDigit[key - '1']));
        return true;
      case '+':
      case '-':
        if (view.suggested_level) take_level(view.game.setup(), *view.suggested_level);
        return view.suggested_level.has_value();
      default: return false;
    }
  }

  void start_again(const play::Setup& setup) {
    controller_.start(play::Game(setup));
    cursor_ = setup.rules.centre();
  }

  void take_level(play::Setup setup, int level) {
    session_.wishes.level.reset();
    session_.change_settings([&](play::Settings& settings) {
      settings.level_for(setup.rules) = level;
      if (settings.custom == setup) settings.custom.level = level;
    });
    setup.level = level;
    start_again(setup);
  }

  void explain(const play::Reply& reply) {
    if (reply) return;
    const RuleSet& rules = controller_.game().rules();
    session_.refuse(describe(session_.language, rules, reply.error(), move_name(rules, cursor_)));
  }

  Session& session_;
  play::Controller& controller_;
  Point cursor_;
  Point scroll_;
  bool shows_scores_ = false;
  std::vector<int> heat_;
  std::optional<std::uint64_t> heat_revision_;
};

}  // namespace

std::unique_ptr<Page> board_page(Session& session) { return std::make_unique<BoardPage>(session); }

}  // namespace inarow::terminal
