#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "coach/puzzle.hpp"

namespace inarow::coach {

/// A few boards that teach one idea. Its words are in text/lesson_text.cpp, under its id.
struct Lesson {
  std::string_view id;
  std::vector<Puzzle> boards;
};

/// Those of data/lessons.txt, in the order in which they are taken.
[[nodiscard]] const std::vector<Lesson>& all_lessons();
/// The place among them, from 0, of the lesson with this id or this number from 1.
[[nodiscard]] std::optional<int> lesson_named(std::string_view name);

}  // namespace inarow::coach
