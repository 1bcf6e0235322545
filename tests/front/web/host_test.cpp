#include "front/web/host.hpp"

#include <gmock/gmock.h>

#include <future>
#include <nlohmann/json.hpp>
#include <set>

#include "front/web/page_files.hpp"
#include "support/scripted_session.hpp"
#include "text/web_text.hpp"

namespace inarow::web {
namespace {

using namespace std::chrono_literals;
using json::Json;
using json::Request;
using json::Response;
using json::Status;
using testing::HasSubstr;
using Headers = std::map<std::string, std::string>;

class Hosting : public testing::Test {
 protected:
  Response get(const std::string& path, const Headers& query = {}, Headers headers = {}) {
    headers.emplace("host", "127.0.0.1:7155");
    return host_.answer({"GET", path, query, headers});
  }

  Response post(const std::string& path, const std::string& body, const Headers& query = {}) {
    const auto* type = path == "/api/import" ? "application/octet-stream" : "application/json";
    return host_.answer(
        {"POST", path, query, {{"host", "localhost"}, {"content-type", type}}, body});
  }

  Json state() { return Json::parse(get("/api/state").body); }

  /// The status, with the code and the cause if the command was refused.
  std::string send(const std::string& command) { return outcome(post("/api/command", command)); }

  static std::string outcome(const Response& response) {
    std::string status = std::to_string(static_cast<int>(response.status));
    if (response.status == Status::kOk) return status;
    const Json body = Json::parse(response.body);
    return status + " " + body["code"].get<std::string>() + ": " + body["error"].get<std::string>();
  }

  test::ScriptedSession table;
  Wakeup wakeup;
  Host host_{table.session, wakeup, [this] { return table.now; }};
};

TEST_F(Hosting, AnswersOnlyItsOwnPage) {
  for (const auto* host : {"localhost", "LOCALHOST:80", "127.0.0.1:9", "[::1]:7155"}) {
    EXPECT_EQ(outcome(get("/", {}, {{"host", host}})), "200") << host;
  }
  for (const auto* host :
       {"", "example.test", "localhost.example.test", "127.0.0.1.example.test:80",
        "localhost:80@example.test", "localhost,example.test"}) {
    EXPECT_THAT(outcome(get("/", {}, {{"host", host}})), HasSubstr("403 foreign_host")) << host;
  }
  EXPECT_EQ(outcome(get("/api/state", {}, {{"origin", "http://127.0.0.1:7155"}})), "200");
  for (const auto* origin : {"", "null", "http://example.test", "http://127.0.0.1:7156"}) {
    EXPECT_THAT(outcome(get("/api/state", {}, {{"origin", origin}})), HasSubstr("403")) << origin;
  }
  EXPECT_THAT(outcome(get("/api/games", {}, {{"sec-fetch-site", "cross-site"}})), HasSubstr("403"));
  EXPECT_EQ(outcome(get("/", {}, {{"sec-fetch-site", "cross-site"}})), "200");

  const Request form{"POST",
                     "/api/command",
                     {},
                     {{"host", "localhost"}, {"content-type", "text/plain"}},
                     R"({"command":"start"})"};
  EXPECT_THAT(outcome(host_.answer(form)), HasSubstr("415"));
  EXPECT_TRUE(state()["game"].is_null());
}

TEST_F(Hosting, NamesTheCauseOfEachBadRequestAndChangesNothing) {
  EXPECT_EQ(send(R"({"command":"undo"})"), "409 no_game: No game is open");
  ASSERT_EQ(send(R"({"command":"start","two_players":true})"), "200");
  ASSERT_EQ(send(R"({"command":"place","point":"h8"})"), "200");
  const Json before = state();
  const std::pair<std::string, std::string> cases[] = {
      {"[", "400 bad_json"},
      {std::string(300'000, ' '), "413 too_large"},
      {R"({"command":)" + std::string(5000, '[') + std::string(5000, ']') + "}", "400 bad_json"},
      {"{}", "400 bad_field: 'command' must be text"},
      {R"({"command":"fly"})", "400 unknown_command"},
      {R"({"command":"place","point":7})", "'point' must be text"},
      {R"({"command":"place","point":"h8h9"})", "'point' must be a point"},
      {R"({"command":"place","point":"H8"})", "409 refused: h8 is already taken"},
      {R"({"command":"place","point":"z99"})", "409 refused: z99"},
      {R"({"command":"place","point":"--"})", "409 refused"},
      {R"({"command":"start","level":4294967303})", "'Level' must be a whole number from 1 to 10"},
      {R"({"command":"start","game":"tictactoe","level":6})", "from 1 to 5"},
      {R"({"command":"start","width":27})", "'Columns'"},
      {R"({"command":"start","width":7.5})", "'Columns'"},
      {R"({"command":"start","game":"tictactoe","k":4})", "400 bad_field"},
      {R"({"command":"start","game":"tictactoe","opening":"swap2"})", "Swap2 needs"},
      {R"({"command":"start","clock":"-1"})", "'Clock"},
      {R"({"command":"settings","language":"zh","sound":1})", "'sound' must be true or false"},
      {R"({"command":"resume","id":"../settings.json"})", "404 no_such_game"},
      {R"({"command":"go_to","step":0})", "409 refused"}};
  for (const auto& [command, cause] : cases)
    EXPECT_THAT(send(command), HasSubstr(cause)) << command;
  EXPECT_THAT(outcome(post("/api/import", "h8 h8 i9")), HasSubstr("422 bad_record"));
  EXPECT_THAT(outcome(post("/api/import", "h8", {{"pick", "2"}})), HasSubstr("from 1 to 1"));
  EXPECT_THAT(outcome(post("/api/import", "h8", {{"charset", "none\xff"}})), HasSubstr("422"));
  EXPECT_THAT(outcome(get("/../CMakeLists.txt")), HasSubstr("404"));
  EXPECT_THAT(outcome(get("/api/command")), HasSubstr("405"));
  EXPECT_THAT(outcome(get("/api/export", {{"format", "\xff"}})), HasSubstr("400"));
  EXPECT_EQ(state(), before);
}

TEST_F(Hosting, RefusesAMoveMeantForAnEarlierBoard) {
  for (const auto* opening :
       {R"({"command":"start","two_players":true})", R"({"command":"analyse"})"}) {
    ASSERT_EQ(send(opening), "200");
    Json move{{"command", "place"},
              {"point", state()["game"]["moves"].empty() ? "h8" : "h9"},
              {"revision", state()["revision"]}};
    table.now += 2s;
    host_.update();
    EXPECT_EQ(send(move.dump()), "200");
    move["point"] = "a1";
    EXPECT_THAT(send(move.dump()), HasSubstr("409 stale"));
  }
  EXPECT_EQ(state()["game"]["moves"], Json::array({"h8", "h9"}));
}

TEST_F(Hosting, WakesAWaitingPageWhenTheGameChanges) {
  ASSERT_EQ(send(R"({"command":"start","opener":2})"), "200");
  const std::string serial = state()["serial"].dump();
  auto poll = std::async(std::launch::async, [&] {
    return get("/api/state", {{"after", serial}});
  });
  EXPECT_EQ(poll.wait_for(50ms), std::future_status::timeout);
  ASSERT_EQ(send(R"({"command":"swap_sides"})"), "200");
  EXPECT_EQ(Json::parse(poll.get().body)["game"]["headline"], "Your move");
}

TEST_F(Hosting, StopsTheClockWhileNoPageIsOpen) {
  ASSERT_EQ(send(R"({"command":"start","clock":"1+0"})"), "200");
  table.now += 5s;
  host_.update();
  table.now += 1h;
  host_.update();
  EXPECT_EQ(state()["game"]["players"][0]["clock"], "0:55");
  for (int second = 0; second < 55; ++second) {
    table.now += 1s;
    host_.update();
    (void)state();
  }
  EXPECT_EQ(state()["game"]["remarks"][0], "You ran out of time");
}

TEST_F(Hosting, ComesBackFromAnAnalysisToTheGameAsItWas) {
  ASSERT_EQ(send(R"({"command":"start"})"), "200");
  ASSERT_EQ(send(R"({"command":"place","point":"h8"})"), "200");
  ASSERT_EQ(send(R"({"command":"analyse"})"), "200");
  ASSERT_EQ(send(R"({"command":"set_point","point":"a1","side":"white"})"), "200");
  ASSERT_EQ(send(R"({"command":"back"})"), "200");
  table.answer("i9");
  EXPECT_EQ(get("/api/export", {{"format", "pos"}}).body, "h8i9");
}

TEST_F(Hosting, ShowsEachCommentAtItsMoveAndSavesNoImport) {
  ASSERT_EQ(outcome(post("/api/import", "(;GM[4]SZ[15]C[zero];B[hh]C[one];W[ii]C[two])")), "200");
  EXPECT_EQ(state()["game"]["record"]["comment"], "two");
  ASSERT_EQ(send(R"({"command":"go_to","step":0})"), "200");
  EXPECT_EQ(state()["game"]["record"]["comment"], "zero");
  EXPECT_THAT(get("/api/export", {{"format", "sgf"}}).body, HasSubstr("C[two]"));
  ASSERT_EQ(send(R"({"command":"leave"})"), "200");
  EXPECT_TRUE(table.store.list().games.empty());
}

TEST_F(Hosting, ErrorsUseTheFormsLabelsAndNameTheField) {
  ASSERT_EQ(send(R"({"command":"settings","language":"zh"})"), "200");
  const Json error = Json::parse(post("/api/command", R"({"command":"start","k":2})").body);
  EXPECT_EQ(error["field"], "k");
  EXPECT_THAT(error["error"].get<std::string>(), HasSubstr("连线"));
  EXPECT_EQ(send(R"({"command":"start","size":"15×15"})"), "200");
}

TEST_F(Hosting, TheBrowsersLanguageCountsUntilOneIsChosen) {
  ASSERT_EQ(send(R"({"command":"settings","browser_language":"de,zh-CN,en"})"), "200");
  EXPECT_EQ(state()["language"], "zh");
  ASSERT_EQ(send(R"({"command":"settings","language":"en"})"), "200");
  ASSERT_EQ(send(R"({"command":"settings","browser_language":"zh"})"), "200");
  EXPECT_EQ(state()["language"], "en");
}

TEST(PageTest, AsksOnlyForLabelsThatExist) {
  std::set<std::string_view> known;
  for (const auto& label : text::page_labels())
    EXPECT_TRUE(known.insert(label.id).second) << label.id;
  int uses = 0;
  for (const auto& [name, content] : page_files()) {
    for (const std::string_view call : {"say(\"", "data-say=\"", "data-label=\""}) {
      for (auto at = content.find(call); at != content.npos; at = content.find(call, at), ++uses) {
        at += call.size();
        const auto id = content.substr(at, content.find('"', at) - at);
        EXPECT_TRUE(known.contains(id)) << id << " in " << name;
      }
    }
  }
  EXPECT_GT(uses, 50);
}

}  // namespace
}  // namespace inarow::web
