#include "front/web/session.hpp"

#include "text/play_text.hpp"

namespace inarow::web {

Mode& Session::mode() const {
  if (!modes.empty()) return *modes.back();
  throw Rejection{Status::kConflict, "no_game", words_of({"No game is open", "还没有打开对局"})};
}

void Session::close_modes() {
  controller.pause();
  modes.clear();
}

void Session::change_settings(const std::function<void(play::Settings&)>& edit) {
  if (const auto saved = settings.change(edit); !saved) warn({settings.path(), saved.error()});
}

void Session::warn(const play::NotSaved& warning) {
  warnings.emplace_back([warning](text::Language in) { return describe(in, warning); });
}

}  // namespace inarow::web
