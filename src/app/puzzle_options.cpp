#include "app/puzzle_options.hpp"

#include <algorithm>

#include "text/puzzle_text.hpp"

namespace inarow::app {

std::optional<coach::PuzzleKind> read_puzzle_kind(const Invocation& call) {
  const auto name = call.value(kPuzzleKindOption);
  if (!name) return std::nullopt;
  const auto kind = std::ranges::find(coach::kPuzzleKinds, *name, coach::puzzle_kind_name);
  if (kind == coach::kPuzzleKinds.end()) {
    call.reject(kPuzzleKindOption, call.say(text::kPuzzleKindChoices));
  }
  return *kind;
}

}  // namespace inarow::app
