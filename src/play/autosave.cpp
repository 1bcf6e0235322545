#include "play/autosave.hpp"

#include <algorithm>
#include <utility>

namespace inarow::play {

Autosave::Autosave(const GameStore& store) : store_(store) { open(store.new_file()); }

void Autosave::open(GameFile file) {
  file_ = std::make_shared<GameFile>(std::move(file));
  frozen_ = true;
}

void Autosave::branch() {
  if (frozen_) open(store_.new_file());
  thaw();
}

void Autosave::save(const Game& game, Milliseconds turn_time) {
  if (!frozen_) {
    std::erase_if(pending_, [this](const Pending& earlier) { return earlier.file == file_; });
    pending_.push_back({file_, game, turn_time});
  }
  retry();
}

void Autosave::retry() {
  fault_.reset();
  std::erase_if(pending_, [this](const Pending& pending) {
    const auto written = pending.file->write(pending.game, pending.turn_time);
    if (!written) fault_ = NotSaved{store_.folder(), written.error()};
    return written.has_value();
  });
}

bool Autosave::is_saved() const {
  return file_->exists() && std::ranges::count(pending_, file_, &Pending::file) == 0;
}

std::vector<Game> Autosave::unsaved_games() const {
  std::vector<Game> games;
  for (const Pending& pending : pending_) {
    if (!pending.game.actions().empty()) games.push_back(pending.game);
  }
  return games;
}

}  // namespace inarow::play
