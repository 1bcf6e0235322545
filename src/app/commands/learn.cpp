#include <iostream>
#include <nlohmann/json.hpp>

#include "app/game_options.hpp"
#include "app/json_values.hpp"
#include "app/options.hpp"
#include "base/utf8.hpp"
#include "coach/lessons.hpp"
#include "front/console/practice.hpp"
#include "play/tutor.hpp"
#include "text/lesson_text.hpp"
#include "text/study_text.hpp"

namespace inarow::app {
namespace {

int list_lessons(const Invocation& call) {
  const auto book = play::load_puzzle_book(os::data_folder());
  if (!book) call.warn(text::describe(call.language(), book.error()));
  const auto finished = play::finished_lessons(book.value_or(coach::PuzzleBook{}));
  auto lessons = nlohmann::ordered_json::array();
  for (int index = 0; const coach::Lesson& lesson : coach::all_lessons()) {
    auto boards = nlohmann::ordered_json::array();
    for (const coach::Puzzle& board : lesson.boards) boards.push_back(json_puzzle(board));
    lessons.push_back({{"id", lesson.id},
                       {"title", text::lesson_title(call.language(), index)},
                       {"finished", static_cast<bool>(finished[index])},
                       {"boards", boards}});
    ++index;
  }
  std::cout << nlohmann::ordered_json{{"lessons", lessons}}.dump() << '\n';
  return 0;
}

std::optional<int> read_lesson(const Invocation& call) {
  if (call.operands().empty()) return std::nullopt;
  const auto lesson = coach::lesson_named(fold_full_width(call.operands()[0]));
  if (lesson && call.operands().size() == 1) return lesson;
  throw UsageError(call.say(
      tr("there is no lesson '{name}': give one number from 1 to {count}"),
      {{"name", printable(call.operands().back())}, {"count", coach::all_lessons().size()}}));
}

int run_learn(const Invocation& call) {
  const session::Learn learn{read_lesson(call)};
  if (call.has(kJsonOption)) return list_lessons(call);
  return run_practice(call, learn, console::run_lessons);
}

}  // namespace

Command learn_command() {
  return {"learn",
          "[LESSON]",
          tr("Take short lessons, from three in a row to renju"),
          {kAsciiOption, kJsonOption},
          {"learn", "learn 6", "learn --json"},
          run_learn};
}

}  // namespace inarow::app
