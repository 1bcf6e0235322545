#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "session/profile.hpp"
#include "session/view.hpp"

namespace inarow::session {

/// One player's board and its stack of modes, for any front end: it takes commands and gives a
/// view. It never waits and never prints, and one thread owns it.
class Session {
 public:
  Session(play::JobRunner& runner, const LaunchOptions& launch);
  ~Session();

  /// A refused command has changed nothing.
  [[nodiscard]] Reply apply(const Command& command);
  /// One line in the player's language. `point` is the command's, spelt as the player knows it.
  [[nodiscard]] std::string describe(const Error& error, std::string_view point = {}) const;

  /// Takes in what the runner has found and the passing of time, and tries again to save. Call it
  /// when the runner wakes you, and at the latest after until_update().
  void update();
  [[nodiscard]] std::optional<Milliseconds> until_update() const;
  [[nodiscard]] std::vector<Notice> take_notices();
  /// Empty if the board says it all.
  [[nodiscard]] std::string tell_of(const Notice& notice) const;

  /// Stops the clock and the thinking, and saves: for while the board is out of sight.
  void pause();
  void unpause();
  /// Nobody loses on time while a page is closed or hidden: a game with a clock pauses.
  void set_watched(bool is_watched);
  /// Leaves every mode, makes a last attempt to save and tells of what is lost. The destructor
  /// does it too.
  void close();

  [[nodiscard]] View view() const;
  /// A number for each open mode that no other has had; the last is on the board.
  [[nodiscard]] std::vector<std::uint64_t> modes() const;
  /// Rises whenever a game changes, but not as time passes or a search deepens.
  [[nodiscard]] std::uint64_t revision() const;
  /// What is on the board, and the same as an export holds it. Each fails with NoBoard.
  [[nodiscard]] Result<Position, Error> position() const;
  [[nodiscard]] Result<records::Record, Error> record() const;
  /// What an exported picture shows: the position, but in a review the whole game.
  [[nodiscard]] Result<Position, Error> picture() const;

  [[nodiscard]] Profile& profile() { return profile_; }
  [[nodiscard]] const Profile& profile() const { return profile_; }
  [[nodiscard]] text::Language language() const { return profile_.language(); }

 private:
  class Board;

  Profile profile_;
  std::function<void(const std::string&)> warn_;
  std::unique_ptr<Board> board_;
  bool is_paused_unwatched_ = false;
  bool has_told_of_outage_ = false;
};

}  // namespace inarow::session
