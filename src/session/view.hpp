#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "play/tree_view.hpp"
#include "play/views.hpp"
#include "session/command.hpp"

namespace inarow::session {

/// What a record that was opened says of itself. Its text is the user's, and not yet safe to show.
struct RecordView {
  /// From 1.
  int pick = 1;
  int game_count = 1;
  /// By side.
  std::array<std::string, 2> names;
  std::string event;
  std::string title;
  std::string date;
  /// As SGF spells it; empty if the board shows it.
  std::string result;
  /// On the position shown.
  std::string comment;
  std::vector<records::Problem> warnings;
  /// Neither the record nor the user named the rule.
  bool rule_assumed = false;
};

/// By kIndexOf, the commands that have a place on the screen, and whether each would be taken now.
using Offers = std::map<std::size_t, bool>;

struct View {
  /// Empty on the start page.
  std::variant<std::monostate, play::GameView, play::AnalysisView, play::ReviewView,
               play::PuzzleView, play::DrillView, play::LessonView>
      board;
  /// The board's own commands. Those that open another are always on offer.
  Offers offers;
  std::optional<RecordView> record;
  /// In a replay and an analysis.
  std::shared_ptr<const play::TreeView> tree;
  /// Where SaveReview has put the review.
  std::filesystem::path review_file;
  /// What Resume takes to bring back the game in play, even one under an analysis; or empty.
  std::string resume;

  template <class Kind>
  [[nodiscard]] bool allows() const {
    const auto offer = offers.find(kIndexOf<Kind>);
    return offer != offers.end() && offer->second;
  }
};

/// All is on the disk again, after a NotSaved.
struct SavedAgain {};

/// What a player should be told once.
using Notice = std::variant<play::Acted, play::NotSaved, SavedAgain>;

}  // namespace inarow::session
