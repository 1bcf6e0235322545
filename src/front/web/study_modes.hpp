#pragma once

#include "front/web/session.hpp"

// Each begins to think at once, so pause the mode that it covers first.
namespace inarow::web {

[[nodiscard]] std::unique_ptr<Mode> analysis_mode(Session& session, const Position& position);
/// `record` holds the game as its main line, and gets the review's comments in a download.
[[nodiscard]] std::unique_ptr<Mode> review_mode(Session& session, play::Game game,
                                                records::Record record);
[[nodiscard]] std::unique_ptr<Mode> puzzle_mode(Session& session);

}  // namespace inarow::web
