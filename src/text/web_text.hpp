#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "text/message.hpp"

namespace inarow::text {

struct PageLabel {
  std::string_view id;
  Message message;
};

/// The fixed words of the browser page, which fills in their placeholders itself.
[[nodiscard]] std::vector<PageLabel> page_labels();
/// Those of them that are about lists of games.
[[nodiscard]] std::span<const PageLabel> games_labels();
/// Those for trees of variations and studies.
[[nodiscard]] std::span<const PageLabel> tree_labels();
/// Those for lessons, puzzles and the glossary.
[[nodiscard]] std::span<const PageLabel> practice_labels();

}  // namespace inarow::text
