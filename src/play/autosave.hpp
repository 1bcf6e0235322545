#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/store.hpp"

namespace inarow::play {

/// Keeps the game in hand in its file. What cannot be written is kept, even of a game that has
/// been left since, and tried again until it can.
class Autosave {
 public:
  explicit Autosave(const GameStore& store);

  /// Takes up a file, frozen.
  void open(GameFile file);
  /// A frozen file stays as it is, however the game is stepped through: it holds a result or a
  /// continuation that must not be lost, or it is new and there is nothing to write yet.
  void freeze() { frozen_ = true; }
  void thaw() { frozen_ = false; }
  [[nodiscard]] bool is_frozen() const { return frozen_; }
  /// The game leaves the line that its file holds. If that is frozen, it goes on in a new one.
  void branch();

  /// Writes, unless the file is frozen.
  void save(const Game& game, Milliseconds turn_time);
  void retry();

  [[nodiscard]] const GameFile& file() const { return *file_; }
  /// Whether the file exists and has all that was given to save().
  [[nodiscard]] bool is_saved() const;
  [[nodiscard]] std::vector<Game> unsaved_games() const;
  /// Why the last attempt left something unsaved.
  [[nodiscard]] const std::optional<NotSaved>& fault() const { return fault_; }

 private:
  struct Pending {
    std::shared_ptr<GameFile> file;
    Game game;
    Milliseconds turn_time{};
  };

  const GameStore& store_;
  std::shared_ptr<GameFile> file_;
  bool frozen_ = true;
  /// At most one for each file.
  std::vector<Pending> pending_;
  std::optional<NotSaved> fault_;
};

}  // namespace inarow::play
