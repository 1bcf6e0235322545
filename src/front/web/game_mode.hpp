#pragma once

#include "front/web/import.hpp"
#include "front/web/session.hpp"

// Each of these puts a game on the board in place of whatever was there.
namespace inarow::web {

void start_game(Session& session, play::Game game);
void resume_game(Session& session, const play::SavedGame& saved);
void replay_game(Session& session, const play::SavedGame& saved);
/// Shows it at its last move.
void replay_import(Session& session, Import import);
/// Starts a game at `position`, against the computer, with the player to move.
void play_from(Session& session, const Position& position);

}  // namespace inarow::web
