#include <gmock/gmock.h>

#include <future>
#include <nlohmann/json.hpp>

#include "front/web/host.hpp"
#include "support/scripted_session.hpp"

namespace inarow::web {
namespace {

class CollectionRoutes : public testing::Test {
 protected:
  using Query = std::map<std::string, std::string>;

  json::Json call(const std::string& method, const std::string& path, const Query& query = {},
                  const std::string& body = "", const char* type = "application/octet-stream") {
    return json::Json::parse(host_
                                 .answer({method,
                                          "/api/" + path,
                                          query,
                                          {{"host", "localhost"}, {"content-type", type}},
                                          body})
                                 .body);
  }

  test::ScriptedSession table;
  Wakeup wakeup;
  Host host_{table.session, wakeup};
};

TEST_F(CollectionRoutes, AddStepByStepWhileOthersAreAnswered) {
  EXPECT_EQ(call("POST", "collection/add", {}, "4 a b\nh8h94 c\nh8i9")["import"], 1);
  auto step = std::async(std::launch::async, [&] {
    return call("POST", "collection/step", {{"import", "1"}});
  });
  call("POST", "import", {}, "h8");
  EXPECT_EQ(step.get()["added"], 2);
  EXPECT_EQ(call("GET", "collection")["sources"][1]["name"], "a b");
  EXPECT_EQ(call("GET", "explorer")["moves"].size(), 2U);
  EXPECT_EQ(call("POST", "collection/step", {{"import", "1"}})["code"], "stale");
  EXPECT_EQ(call("POST", "collection/remove", {{"source", "all"}})["games"], 0);
}

TEST_F(CollectionRoutes, RefuseWhatMakesNoSense) {
  for (const auto* body : {"h8h9", "5 a\nh8h9", "0 a", "-1 a\n", "2 a\nh8h9"}) {
    EXPECT_EQ(call("POST", "collection/add", {}, body)["code"], "bad_request") << body;
  }
  EXPECT_EQ(call("POST", "collection/remove", {{"source", "all"}}, "", "text/plain")["code"],
            "wrong_type");
  EXPECT_EQ(call("GET", "collection/remove", {{"source", "all"}})["code"], "wrong_method");
  EXPECT_EQ(call("GET", "explorer")["code"], "no_game");
  EXPECT_EQ(call("GET", "explorer/game", {{"id", "1"}})["code"], "no_such_game");
  call("POST", "import", {}, "h8");
  EXPECT_EQ(call("GET", "explorer", {{"year", "soon"}})["field"], "year");
}

}  // namespace
}  // namespace inarow::web
