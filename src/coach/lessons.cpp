#include "coach/lessons.hpp"

#include "base/strings.hpp"

namespace inarow::embedded {
std::string_view lessons();
}

namespace inarow::coach {

const std::vector<Lesson>& all_lessons() {
  static const std::vector<Lesson> lessons = [] {
    constexpr std::string_view kHeading = "lesson ";
    std::vector<Lesson> all;
    for (const std::string_view line : split(embedded::lessons(), "\r\n")) {
      if (line.starts_with(kHeading)) {
        all.push_back({line.substr(kHeading.size())});
      } else if (!line.starts_with('#')) {
        all.back().boards.push_back(read_puzzle(line).value());
      }
    }
    return all;
  }();
  return lessons;
}

std::optional<int> lesson_named(std::string_view name) {
  for (int index = 0; const Lesson& lesson : all_lessons()) {
    if (name == lesson.id || parse_number<int>(name) == index + 1) return index;
    ++index;
  }
  return std::nullopt;
}

}  // namespace inarow::coach
