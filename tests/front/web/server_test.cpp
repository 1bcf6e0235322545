#include <gtest/gtest.h>

#include "front/web/server.hpp"

namespace inarow::web {
namespace {

TEST(Server, DoesNotShareABusyPort) {
  Server first({});
  EXPECT_FALSE(Server({}).start(first.start(0).value()));
}

}  // namespace
}  // namespace inarow::web
