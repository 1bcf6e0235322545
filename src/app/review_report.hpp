#pragma once

#include <span>
#include <string>

#include "coach/review.hpp"
#include "records/record.hpp"
#include "text/message.hpp"

// What `inarow review` prints.
namespace inarow::app {

struct ReviewedGame {
  records::Record record;
  coach::Review review;
  /// Its place in the input, from 1.
  int number;
};

/// The title, graph and turning points of one of `count` games.
[[nodiscard]] std::string review_page(text::Language language, const ReviewedGame& game, int count);
/// The first game's fields at the top, and every game's under `games`.
[[nodiscard]] std::string review_json(text::Language language, std::span<const ReviewedGame> games,
                                      bool cancelled);

}  // namespace inarow::app
