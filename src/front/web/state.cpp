#include "front/web/state.hpp"

#include <nlohmann/json.hpp>

#include "front/web/library.hpp"

namespace inarow::web {

Json state_json(const Session& session) {
  const play::Settings& settings = session.settings.get();
  Json state{{"language", language_code(session.language)},
             {"settings",
              {{"sound", settings.sound},
               {"move_numbers", settings.move_numbers},
               {"level", settings.level},
               {"tictactoe_level", settings.tictactoe_level},
               {"custom", setup_json(settings.custom)}}},
             {"warnings", Json::array()},
             {"unfinished", nullptr},
             {"game", nullptr}};
  for (const Words& warning : session.warnings)
    state["warnings"].push_back(warning(session.language));
  if (session.modes.empty()) {
    for (const play::SavedGame& saved : session.store.last_unfinished().games) {
      state["unfinished"] = saved_game_json(session.language, saved);
    }
  } else {
    state["game"] = session.mode().show(session.language);
    if (session.modes.size() > 1) state["game"]["commands"]["back"] = true;
  }
  return state;
}

}  // namespace inarow::web
