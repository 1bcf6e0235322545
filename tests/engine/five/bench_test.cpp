#include "engine/bench.hpp"

#include <gtest/gtest.h>

#include "engine/config.hpp"

namespace inarow::engine {
namespace {

// As `inarow bench --nodes 10000`. A change that is meant to alter play needs a match result too.
TEST(Bench, TheSignatureIsPinned) {
  Engine engine;
  EXPECT_EQ(bench(engine, {.nodes = 10'000}).signature, 24607547);
}

// Levels 1 to 9 search by the tables, so this one must never change.
TEST(Bench, TheSignatureOfTheTablesIsFrozen) {
  Engine engine;
  engine.configure(Config::of(eval::built_in_tables()));
  EXPECT_EQ(bench(engine, {.nodes = 10'000}).signature, 88084574);
}

}  // namespace
}  // namespace inarow::engine
