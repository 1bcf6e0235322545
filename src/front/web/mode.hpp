#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "front/web/fields.hpp"
#include "play/view.hpp"
#include "records/record.hpp"

namespace inarow::web {

enum class ModeKind { kGame, kAnalysis, kReview, kPuzzles };

/// One use of the board: a game, an analysis, a review or the puzzles. It stands between the page
/// and one of play's controllers, turning commands into calls and views into JSON.
class Mode {
 public:
  virtual ~Mode() = default;

  [[nodiscard]] virtual ModeKind kind() const = 0;
  /// Takes in what the thinker has found.
  virtual void update() = 0;
  /// While another mode covers this one.
  virtual void pause() = 0;
  virtual void unpause() = 0;

  /// Empty if the command is not one of this mode's.
  [[nodiscard]] virtual std::optional<play::Reply> obey(std::string_view command,
                                                        const Fields& fields) = 0;
  /// The state's `game`.
  [[nodiscard]] virtual Json show(text::Language language) const = 0;
  /// As it stands on the board.
  [[nodiscard]] virtual Position position() const = 0;
  /// What a download holds.
  [[nodiscard]] virtual records::Record record(text::Language /*language*/) const {
    return records::Record::of(position());
  }
};

}  // namespace inarow::web
