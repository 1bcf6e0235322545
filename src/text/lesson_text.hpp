#pragma once

#include <string>

#include "text/coaching_text.hpp"

// The lessons' words. The first five are for a child of seven, so none names a point.
namespace inarow::text {

/// Of that one of coach::all_lessons(), from 0.
[[nodiscard]] std::string lesson_title(Language language, int lesson);
/// "Lesson 2 of 13, board 1 of 3".
[[nodiscard]] std::string lesson_place(Language language, const play::LessonView& view);
[[nodiscard]] Caption caption(Language language, const play::LessonView& view);

}  // namespace inarow::text
