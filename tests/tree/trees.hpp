#pragma once

#include <gmock/gmock.h>

#include <string>

#include "records/sgf.hpp"
#include "support/positions.hpp"
#include "tree/cursor.hpp"

namespace inarow::tree {

inline Tree tree_in(std::string_view sgf) {
  return Tree(records::read_sgf(sgf).value().games.front());
}

inline Point at(std::string_view name) { return test::point_named(RuleSet(), name); }

inline void walk(Cursor& cursor, std::initializer_list<const char*> moves) {
  for (const char* move : moves) cursor.follow(cursor.branch_for(at(move)).value().place);
}

inline std::string moves_of(const Cursor& cursor) {
  return move_names(RuleSet(), cursor.position().moves());
}

}  // namespace inarow::tree
