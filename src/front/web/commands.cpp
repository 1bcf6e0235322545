#include "front/web/commands.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "front/web/game_mode.hpp"
#include "front/web/library.hpp"
#include "front/web/study_modes.hpp"
#include "text/play_text.hpp"

namespace inarow::web {
namespace {

[[noreturn]] void reject_command(const std::string& name) {
  throw Rejection{
      Status::kBadRequest, "unknown_command",
      words_of({"There is no command '{name}' here", "这里没有“{name}”命令"}, printable(name))};
}

void start_command(Session& session, const Fields& fields) {
  const play::Setup setup = fields.setup();
  const bool is_custom = fields.has("custom") && fields.flag("custom");
  session.change_settings([&](play::Settings& settings) {
    if (is_custom) {
      settings.custom = setup;
    } else if (!setup.two_players) {
      settings.level_for(setup.rules) = setup.level;
    }
  });
  start_game(session, play::Game(setup));
}

void settings_command(Session& session, const Fields& fields) {
  const auto language =
      fields.has("language") ? text::language_named(fields.text("language")) : session.language;
  if (!language) reject_field("language", words_of({"en or zh", " en 或 zh"}));
  const auto edit = [&](play::Settings& settings) {
    if (fields.has("language")) settings.language = language_code(*language);
    if (fields.has("sound")) settings.sound = fields.flag("sound");
    if (fields.has("move_numbers")) settings.move_numbers = fields.flag("move_numbers");
    if (fields.has("level")) settings.level = fields.number("level", 1, opponents::top_level({}));
    if (fields.has("tictactoe_level")) {
      settings.tictactoe_level =
          fields.number("tictactoe_level", 1, opponents::top_level(RuleSet::tictactoe()));
    }
  };
  // A bad field throws here, before anything has changed.
  play::Settings trial;
  edit(trial);
  session.language = *language;
  session.change_settings(edit);
}

/// With rules it opens an empty board, and otherwise covers what is on the board.
void analyse_command(Session& session, const Fields& fields) {
  const bool afresh = session.modes.empty() || fields.has("game");
  const Position position = afresh ? Position(fields.rules()) : session.mode().position();
  if (afresh) {
    session.close_modes();
  } else if (session.mode().kind() == ModeKind::kAnalysis) {
    return;
  } else {
    session.mode().pause();
  }
  session.modes.push_back(analysis_mode(session, position));
}

void review_command(Session& session) {
  if (session.mode().kind() != ModeKind::kGame) reject_command("review");
  records::Record record = session.mode().record(session.language);
  session.mode().pause();
  session.modes.push_back(review_mode(session, session.controller.whole_game(), std::move(record)));
}

void back_command(Session& session) {
  if (session.modes.size() <= 1) return session.close_modes();
  session.modes.pop_back();
  session.mode().unpause();
}

void ask_mode(Session& session, const std::string& name, const Fields& fields) {
  const RuleSet rules = session.mode().position().rules();
  const auto reply = session.mode().obey(name, fields);
  if (!reply) reject_command(name);
  if (*reply) return;
  const play::Denial denial = reply->error();
  const bool names_point = denial.obstacle == play::Obstacle::kIllegalMove;
  const std::string point = names_point ? ascii_lower(fields.text("point")) : "";
  throw Rejection{Status::kConflict, "refused", [=](text::Language language) {
                    return describe(language, rules, denial, point);
                  }};
}

}  // namespace

void run_command(Session& session, const Fields& fields) {
  const std::string name = fields.text("command");
  const auto saved = [&] { return find_saved_game(session.store, fields.text("id")); };
  if (name == "start") return start_command(session, fields);
  if (name == "resume") return resume_game(session, saved());
  if (name == "replay") return replay_game(session, saved());
  if (name == "analyse") return analyse_command(session, fields);
  if (name == "review") return review_command(session);
  if (name == "back") return back_command(session);
  if (name == "leave") return session.close_modes();
  if (name == "settings") return settings_command(session, fields);
  if (name == "dismiss") return session.warnings.clear();
  if (name != "puzzles") return ask_mode(session, name, fields);
  session.close_modes();
  session.modes.push_back(puzzle_mode(session));
}

}  // namespace inarow::web
