#include "front/json/router.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <random>
#include <utility>

#include "front/json/board_json.hpp"
#include "front/json/commands.hpp"
#include "front/json/explorer_json.hpp"
#include "front/json/glossary_json.hpp"
#include "front/json/json_response.hpp"
#include "front/json/profile_json.hpp"
#include "front/json/transfer.hpp"
#include "front/json/tree_json.hpp"
#include "front/json/vocabulary_json.hpp"
#include "text/play_text.hpp"
#include "text/saves_text.hpp"

namespace inarow::json {
namespace {

/// Of what a move depends on, and not of the clocks or a search's progress.
std::size_t hash_of_board(const Json& game) {
  if (game.is_null()) return 0;
  return std::hash<Json>{}({game["mode"], game["board"]["stones"], game["board"]["to_move"]});
}

Json board_json(text::Language language, const session::View& view,
                std::span<const play::Acted> acts) {
  if (const auto* game = std::get_if<play::GameView>(&view.board)) {
    return game_json(language, *game, view.record, acts);
  }
  if (const auto* study = std::get_if<play::AnalysisView>(&view.board)) {
    return study_json(language, *study);
  }
  if (const auto* study = std::get_if<play::ReviewView>(&view.board)) {
    return study_json(language, *study);
  }
  if (const auto* study = std::get_if<play::DrillView>(&view.board)) {
    return study_json(language, *study);
  }
  if (const auto* study = std::get_if<play::LessonView>(&view.board)) {
    return study_json(language, *study);
  }
  return study_json(language, std::get<play::PuzzleView>(view.board));
}

}  // namespace

Router::Router(session::Session& session)
    : session_(session),
      curator_(collection::users_collection(session.profile().data_folder())),
      run_(fmt::format("{:08x}", std::random_device{}())),
      damaged_settings_(session.profile().settings_damage()) {
  update();
}

Response Router::handle(const Request& request) {
  try {
    return route(request);
  } catch (const RequestError& error) {
    return refusal(error);
  }
}

Response Router::refusal(const RequestError& error) const {
  Json body{{"code", error.code}, {"error", error.cause(session_.language())}};
  if (!error.field.empty()) body["field"] = error.field;
  return {error.status, kJsonType, json_text(body)};
}

Response Router::state() const { return {Status::kOk, kJsonType, state_}; }

Response Router::route(const Request& request) {
  const auto is = [&](const std::string& method, std::string_view path) {
    if (request.path == path) check_method(request, method);
    return request.path == path;
  };
  if (Curator::takes(request)) return curator_.handle(request, session_.language());
  const Json query(request.query);
  if (is("GET", "/api/words")) return json_response(vocabulary_json());
  if (is("GET", "/api/glossary")) return json_response(glossary_json(session_.language()));
  if (is("GET", "/api/games")) {
    return json_response(saved_games_json(session_.profile(), Fields(query)));
  }
  if (is("GET", "/api/explorer")) return json_response(explorer_json(session_, Fields(query)));
  if (is("GET", "/api/explorer/game")) return found_record(session_.profile(), Fields(query));
  if (is("GET", "/api/studies")) return json_response(studies_json(session_.profile()));
  if (is("GET", "/api/scores")) {
    return json_response(scores_json(session_.language(), position_on_board(session_)));
  }
  if (is("GET", "/api/export")) return export_record(session_, Fields(query));
  if (is("GET", "/api/link")) return link_to_board(session_);
  if (is("GET", "/api/backup")) return export_backup(session_.profile());
  if (is("POST", "/api/restore")) return restore(request);
  if (is("POST", "/api/command")) {
    command(request);
  } else if (is("POST", "/api/import")) {
    check_body_type(request, "application/octet-stream");
    import_record(session_, request.body, Fields(query));
  } else if (!is("GET", "/api/state")) {
    throw not_found(request);
  }
  update();
  return state();
}

Response Router::restore(const Request& request) {
  check_body_type(request, "application/octet-stream");
  const std::string outcome = import_backup(session_.profile(), request.body);
  update();
  Json state = Json::parse(state_);
  state["restored"] = outcome;
  return json_response(state);
}

void Router::command(const Request& request) {
  check_body_type(request, "application/json");
  const Json object = parse_object(request.body);
  const Fields fields(object);
  if (fields.has("revision") && fields.text("revision") != revision_) {
    throw RequestError{Status::kConflict, "stale",
                       words_of(tr("The game has moved on, so nothing was done"))};
  }
  const std::string name = fields.text("command");
  if (name == "dismiss") {
    damaged_settings_.reset();
    not_saved_.reset();
    return;
  }
  run_command(session_, fields);
  if (name != "settings") acts_.clear();
}

void Router::take_notices() {
  for (const session::Notice& notice : session_.take_notices()) {
    if (const auto* acted = std::get_if<play::Acted>(&notice)) acts_.push_back(*acted);
    if (const auto* fault = std::get_if<play::NotSaved>(&notice)) not_saved_ = *fault;
    if (std::holds_alternative<session::SavedAgain>(notice)) not_saved_.reset();
  }
}

Json Router::state_json() const {
  const text::Language language = session_.language();
  const session::View view = session_.view();
  Json state = profile_json(session_.profile());
  state["warnings"] = Json::array();
  if (damaged_settings_) state["warnings"].push_back(describe(language, *damaged_settings_));
  if (not_saved_) state["warnings"].push_back(describe(language, *not_saved_));
  state["resume"] = view.resume.empty() ? Json() : Json(view.resume);
  state["unfinished"] = state["game"] = nullptr;
  if (std::holds_alternative<std::monostate>(view.board)) {
    state["unfinished"] = unfinished_json(session_.profile());
    return state;
  }
  Json& game = state["game"] = board_json(language, view, acts_);
  add_tree_json(game, language, view);
  game["linked_remarks"] = linked_json(language, game["remarks"]);
  game["commands"] = offers_json(view.offers);
  // Pages take this one for the sign that the game is over, though it is never refused.
  if (view.offers.contains(session::kIndexOf<session::Resign>)) game["commands"].erase("review");
  if (session_.modes().size() > 1) game["commands"]["back"] = true;
  return state;
}

void Router::update() {
  session_.update();
  take_notices();
  Json state = state_json();
  revision_ = fmt::format("{}-{}-{:x}", run_, session_.revision(), hash_of_board(state["game"]));
  state["run"] = run_;
  state["revision"] = revision_;
  std::string content = json_text(state);
  if (content == content_) return;
  content_ = std::move(content);
  state["serial"] = ++serial_;
  state_ = json_text(state);
}

}  // namespace inarow::json
