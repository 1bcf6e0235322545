#include "front/web/game_mode.hpp"

#include <algorithm>
#include <cassert>
#include <nlohmann/json.hpp>

#include "base/utf8.hpp"
#include "front/web/scene_json.hpp"
#include "play/save_format.hpp"
#include "text/analysis_text.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::web {
namespace {

struct Swap2Choice {
  std::string_view name;
  play::ActionKind kind;
};
constexpr std::array<Swap2Choice, 3> kSwap2Choices{{{"black", play::ActionKind::kTakeBlack},
                                                    {"white", play::ActionKind::kTakeWhite},
                                                    {"add", play::ActionKind::kAddTwo}}};

play::ActionKind read_swap2_choice(const Fields& fields) {
  const auto* choice = std::ranges::find(kSwap2Choices, fields.text("choice"), &Swap2Choice::name);
  if (choice == kSwap2Choices.end()) {
    reject_field("choice", words_of({"black, white or add", " black、white 或 add"}));
  }
  return choice->kind;
}

bool awaits_person(const play::View& view) {
  const play::Game& game = view.game;
  return !view.replaying && !game.is_over() && !game.setup().is_computer(game.to_act());
}

Json choices_json(text::Language language, const play::View& view) {
  Json choices = Json::array();
  const play::Stage stage = view.game.stage();
  if (!awaits_person(view) || !is_choice(stage)) return choices;
  for (const auto& [name, kind] : kSwap2Choices) {
    if (kind == play::ActionKind::kAddTwo && stage != play::Stage::kFirstChoice) continue;
    choices.push_back({{"choice", name}, {"name", text::choice_name(language, kind)}});
  }
  return choices;
}

Json game_commands_json(const play::View& view) {
  const play::Game& game = view.game;
  Json commands{{"undo", view.can_undo}, {"redo", view.can_redo}, {"analyse", true}};
  if (view.replaying || game.is_over()) commands["review"] = true;
  if (view.replaying && !game.is_over()) commands["play_on"] = true;
  if (view.replaying || game.is_over()) return commands;
  commands["hint"] = awaits_person(view) && game.stage() == play::Stage::kPlay;
  commands["swap_sides"] = commands["resign"] = true;
  if (!game.setup().two_players) commands["move_now"] = !awaits_person(view);
  return commands;
}

const char* game_tone(const play::View& view) {
  const auto finish = view.game.finish();
  if (!finish) return "plain";
  if (!finish->winner) return "drawn";
  return view.game.setup().is_computer(*finish->winner) ? "lost" : "won";
}

class GameMode final : public Mode {
 public:
  GameMode(Session& session, std::string started, std::optional<Import> import)
      : session_(session),
        controller_(session.controller),
        started_(std::move(started)),
        import_(std::move(import)) {}

  [[nodiscard]] ModeKind kind() const override { return ModeKind::kGame; }
  void pause() override { controller_.pause(); }
  void unpause() override { controller_.unpause(); }
  void update() override {
    controller_.update();
    for (const play::Notice& notice : controller_.take_notices()) {
      if (const auto* acted = std::get_if<play::Acted>(&notice)) acted_.push_back(*acted);
      if (const auto* warning = std::get_if<play::NotSaved>(&notice)) session_.warn(*warning);
    }
  }

  std::optional<play::Reply> obey(std::string_view command, const Fields& fields) override {
    // These two replace this mode, which is gone when they return.
    if (import_ && command == "play_on") {
      play_from(session_, position());
      return play::Reply{};
    }
    if (import_ && command == "pick") {
      replay_import(session_, pick_from(*import_, fields));
      return play::Reply{};
    }
    const auto reply = pass_on(command, fields);
    if (reply && *reply) acted_.clear();
    return reply;
  }

  [[nodiscard]] Json show(text::Language language) const override {
    const play::View view = controller_.view();
    const play::Game& game = view.game;
    const bool open = awaits_person(view) && !is_choice(game.stage());
    Json shown = scene_json(language, view.scene, {headline(language, view)}, open);
    shown["mode"] = view.replaying ? "replay" : "play";
    shown["tone"] = game_tone(view);
    shown["remarks"] = remarks(language, view);
    shown["setup"] = setup_json(game.setup());
    shown["commands"] = game_commands_json(view);
    shown["choices"] = choices_json(language, view);
    for (const Side side : kSides) shown["players"].push_back(player(language, view, side));
    const auto played = game.position().moves().size();
    if (view.replaying) shown["steps"] = {{"at", played}, {"count", played + view.moves_ahead}};
    if (import_) shown["record"] = import_json(language, *import_, played);
    if (view.thinking) shown["thinking"] = thinking_json(*view.thinking);
    if (const auto level = view.suggested_level) {
      shown["suggestion"] = {{"level", *level},
                             {"text", text::suggestion_text(language, game.setup(), *level)}};
    }
    return shown;
  }

  [[nodiscard]] Position position() const override { return controller_.game().position(); }

  [[nodiscard]] records::Record record(text::Language /*language*/) const override {
    if (import_) return import_->game.record;
    records::Record record = plain_record_of(controller_.whole_game());
    record.set_header(records::key::kDate, started_.substr(0, started_.find(' ')));
    return record;
  }

 private:
  std::optional<play::Reply> pass_on(std::string_view command, const Fields& fields) {
    if (command == "place") return controller_.place(fields.point("point", position().rules()));
    if (command == "choose") return controller_.choose(read_swap2_choice(fields));
    if (command == "undo") return controller_.undo();
    if (command == "redo") return controller_.redo();
    if (command == "go_to") return controller_.go_to(fields.index("step"));
    if (command == "hint") return controller_.ask_for_hint();
    if (command == "move_now") return controller_.move_now();
    if (command == "resign") return controller_.resign();
    if (command == "swap_sides") return controller_.swap_sides();
    if (command != "play_on") return std::nullopt;
    controller_.play_on();
    return play::Reply{};
  }

  /// A record's players go by the names in it, or else by their colours.
  [[nodiscard]] std::string name_of(text::Language language, Side side) const {
    const play::Game& game = controller_.game();
    if (!import_) return text::seat_name(language, game.setup(), game.seat_of(side));
    const auto name = import_->game.record.header(side == Side::kBlack ? records::key::kBlackName
                                                                       : records::key::kWhiteName);
    return name.empty() ? player_name(language, game.rules(), side) : printable(name);
  }

  [[nodiscard]] std::string headline(text::Language language, const play::View& view) const {
    const play::Game& game = view.game;
    if (const auto winner = game.position().outcome().winner; winner && import_) {
      return say(language, {"{who} wins", "{who}胜"},
                 {{"who", player_name(language, game.rules(), *winner)}});
    }
    if (game.is_over()) return text::result_headline(language, game);
    if (!view.replaying) return text::turn_text(language, game);
    const auto played = game.position().moves().size();
    return say(language, {"Move {number} of {total}", "第 {number}/{total} 手"},
               {{"number", played}, {"total", played + view.moves_ahead}});
  }

  [[nodiscard]] std::vector<std::string> remarks(text::Language language,
                                                 const play::View& view) const {
    const play::Game& game = view.game;
    std::vector<std::string> told;
    if (game.is_over()) {
      told.push_back(text::result_reason(language, game));
    } else if (view.hint) {
      told.push_back(describe(language, *view.hint));
    } else if (!view.replaying) {
      for (const auto& acted : acted_) told.push_back(describe(language, game.setup(), acted));
      if (awaits_person(view)) told.push_back(text::stage_text(language, game));
    }
    std::erase(told, "");
    return told;
  }

  [[nodiscard]] Json player(text::Language language, const play::View& view, Side side) const {
    constexpr std::chrono::seconds kShortOfTime{10};
    const play::Setup& setup = view.game.setup();
    const play::Seat seat = view.game.seat_of(side);
    const Milliseconds time = view.clocks[index_of(seat)];
    return {{"side", side_code(side)},
            {"name", name_of(language, side)},
            {"level", setup.is_computer(seat) ? text::opponent_title(language, setup) : ""},
            {"clock", import_ ? "" : text::clock_text(setup, time)},
            {"short_of_time", setup.clock && time < kShortOfTime},
            {"to_act", !view.game.is_over() && seat == view.game.to_act()}};
  }

  Session& session_;
  play::Controller& controller_;
  /// As GameFile::started.
  std::string started_;
  std::optional<Import> import_;
  /// Since the last command.
  std::vector<play::Acted> acted_;
};

void show_game(Session& session, std::string started, std::optional<Import> import = {}) {
  session.modes.push_back(
      std::make_unique<GameMode>(session, std::move(started), std::move(import)));
}

}  // namespace

void start_game(Session& session, play::Game game) {
  session.close_modes();
  session.controller.start(std::move(game));
  show_game(session, session.store.new_file().started());
}

void resume_game(Session& session, const play::SavedGame& saved) {
  session.close_modes();
  session.controller.resume(saved);
  show_game(session, saved.file.started());
}

void replay_game(Session& session, const play::SavedGame& saved) {
  session.close_modes();
  session.controller.replay(saved);
  show_game(session, saved.file.started());
}

void replay_import(Session& session, Import import) {
  session.close_modes();
  const Position& end = import.game.position;
  const play::Setup setup{end.rules(), /*two_players=*/true};
  session.controller.replay({session.store.new_file(), game_at(setup, end)});
  [[maybe_unused]] const auto at_end = session.controller.go_to(std::ssize(end.moves()));
  assert(at_end);
  show_game(session, {}, std::move(import));
}

void play_from(Session& session, const Position& position) {
  play::Setup setup{position.rules()};
  setup.level = play::Settings(session.settings.get()).level_for(setup.rules);
  setup.opener = play::kSeats[index_of(position.to_move())];
  start_game(session, game_at(setup, position));
}

}  // namespace inarow::web
