#include "front/web/site.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <random>
#include <utility>

#include "base/utf8.hpp"
#include "front/web/commands.hpp"
#include "front/web/download.hpp"
#include "front/web/game_mode.hpp"
#include "front/web/guard.hpp"
#include "front/web/library.hpp"
#include "front/web/page_files.hpp"
#include "front/web/scene_json.hpp"
#include "front/web/state.hpp"
#include "front/web/vocabulary.hpp"

namespace inarow::web {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds kLongestPoll = 10s;
/// While a clock runs, an open page asks again every second.
constexpr Milliseconds kUnwatchedAfter = 4s;
constexpr const char* kJsonType = "application/json; charset=utf-8";

std::string json_text(const Json& document) {
  return document.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Response json_response(const Json& document) {
  return {Status::kOk, kJsonType, json_text(document)};
}

std::optional<Response> page_file_at(std::string_view path) {
  constexpr std::pair<std::string_view, const char*> kTypes[] = {
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".svg", "image/svg+xml"}};
  if (!path.starts_with('/')) return std::nullopt;
  const std::string_view name = path == "/" ? "index.html" : path.substr(1);
  for (const PageFile& file : page_files()) {
    if (file.name != name) continue;
    for (const auto& [extension, type] : kTypes) {
      if (name.ends_with(extension)) return Response{Status::kOk, type, std::string(file.content)};
    }
  }
  return std::nullopt;
}

/// Of what a move depends on, and not of the clocks or a search's progress.
std::size_t hash_of_board(const Json& game) {
  if (game.is_null()) return 0;
  return std::hash<Json>{}({game["mode"], game["board"]["stones"], game["board"]["to_move"]});
}

void check_method(const Request& request, const std::string& method) {
  if (request.method == method || (request.method == "HEAD" && method == "GET")) return;
  throw Rejection{Status::kWrongMethod, "wrong_method",
                  words_of({"This route takes {name}", "此路径只接受 {name}"}, method)};
}

Rejection rejection_for(Status status) {
  switch (status) {
    case Status::kTooLarge:
      return {status, "too_large",
              words_of({"The page takes at most {name} MB; the command line opens larger files",
                        "网页最多接受 {name} MB，更大的文件请用命令行打开"},
                       std::to_string(kMaxBodyMegabytes))};
    case Status::kLengthRequired:
      return {status, "length_required",
              words_of({"Send the body as it is, with a Content-Length",
                        "请求体不能压缩或分块，并且要带有 Content-Length"})};
    case Status::kFailed:
      return {status, "failed", words_of({"Something went wrong in inarow", "inarow 内部出错"})};
    case Status::kStopping:
      return {status, "stopping", words_of({"inarow is stopping", "inarow 正在退出"})};
    default:
      return {status, "bad_request", words_of({"The request cannot be read", "无法解析请求"})};
  }
}

}  // namespace

void Bell::ring() {
  const std::scoped_lock lock(mutex_);
  is_ringing_ = true;
  rung_.notify_all();
}

void Bell::wait(Milliseconds at_most, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  rung_.wait_for(lock, stop, at_most, [this] { return is_ringing_; });
  is_ringing_ = false;
}

Site::Site(Session& session, Bell& bell, std::function<Clock::time_point()> now)
    : session_(session),
      bell_(bell),
      now_(std::move(now)),
      run_(fmt::format("{:08x}", std::random_device{}())),
      last_visit_(now_()) {
  publish();
}

Response Site::answer(const Request& request) {
  Lock lock(mutex_);
  try {
    check_sender(request);
    if (stopping_) throw rejection_for(Status::kStopping);
    return route(request, lock);
  } catch (const Rejection& rejection) {
    return rejected(rejection);
  }
}

Response Site::explain(Status status) {
  const Lock lock(mutex_);
  return rejected(rejection_for(status));
}

Response Site::rejected(const Rejection& rejection) const {
  return {rejection.status, kJsonType,
          json_text({{"code", rejection.code}, {"error", rejection.cause(session_.language)}})};
}

Response Site::route(const Request& request, Lock& lock) {
  const auto is = [&](const std::string& method, std::string_view path) {
    if (request.path == path) check_method(request, method);
    return request.path == path;
  };
  const Json query(request.query);
  if (is("GET", "/api/state")) return await_state(request, lock);
  if (is("GET", "/api/words")) return json_response(vocabulary_json());
  if (is("GET", "/api/games"))
    return json_response(library_json(session_.language, session_.store));
  if (is("GET", "/api/scores")) {
    return json_response(scores_json(session_.language, session_.mode().position()));
  }
  if (is("GET", "/api/export")) return download(session_, Fields(query));
  if (is("POST", "/api/command")) return command(request);
  if (is("POST", "/api/import")) {
    check_body_type(request, "application/octet-stream");
    note_visit();
    replay_import(session_, read_import(request.body, Fields(query)));
    return changed_state();
  }
  if (auto file = page_file_at(request.path)) {
    check_method(request, "GET");
    return std::move(*file);
  }
  throw Rejection{
      Status::kNotFound, "not_found",
      words_of({"There is nothing at {name}", "{name} 不存在"}, printable(request.path))};
}

Response Site::await_state(const Request& request, Lock& lock) {
  note_visit();
  publish();
  if (const auto after = request.query.find("after"); after != request.query.end()) {
    published_.wait_for(lock, kLongestPoll,
                        [&] { return stopping_ || after->second != std::to_string(serial_); });
  }
  if (stopping_) throw rejection_for(Status::kStopping);
  return {Status::kOk, kJsonType, state_};
}

Response Site::command(const Request& request) {
  check_body_type(request, "application/json");
  const Json object = parse_object(request.body);
  const Fields fields(object);
  const bool is_stale = fields.has("revision") && fields.text("revision") != revision_;
  note_visit();
  if (is_stale) {
    throw Rejection{
        Status::kConflict, "stale",
        words_of({"The game has moved on, so nothing was done", "局面已经变了，操作未执行"})};
  }
  run_command(session_, fields);
  return changed_state();
}

Response Site::changed_state() {
  publish();
  bell_.ring();
  return {Status::kOk, kJsonType, state_};
}

void Site::note_visit() {
  last_visit_ = now_();
  if (!std::exchange(paused_unwatched_, false)) return;
  session_.controller.unpause();
  bell_.ring();
}

void Site::publish() {
  if (!session_.modes.empty()) session_.mode().update();
  Json state = state_json(session_);
  revision_ = fmt::format("{}-{}-{:x}", run_, session_.controller.view().revision,
                          hash_of_board(state["game"]));
  state["run"] = run_;
  state["revision"] = revision_;
  std::string content = json_text(state);
  if (content == content_) return;
  content_ = std::move(content);
  state["serial"] = ++serial_;
  state_ = json_text(state);
  published_.notify_all();
}

Milliseconds Site::update() {
  const Lock lock(mutex_);
  play::Controller& controller = session_.controller;
  // Closing the page must not lose the game on time.
  if (controller.until_tick() && controller.game().setup().clock &&
      now_() - last_visit_ > kUnwatchedAfter) {
    controller.pause();
    paused_unwatched_ = true;
  }
  publish();
  return controller.until_tick().value_or(1h);
}

void Site::run(const std::stop_token& stop) {
  while (!stop.stop_requested()) bell_.wait(update(), stop);
  const Lock lock(mutex_);
  session_.controller.pause();
  stopping_ = true;
  published_.notify_all();
}

}  // namespace inarow::web
