#pragma once

#include <span>
#include <string>

#include "coach/finding.hpp"
#include "text/message.hpp"

namespace inarow::text {

/// The names that the coach's sentences take as placeholders: of points, shapes and wins. Each is a
/// complete noun phrase, and a sentence's verb is always in the sentence's own message.
class Phrasebook {
 public:
  Phrasebook(Language language, const RuleSet& rules) : language_(language), rules_(rules) {}

  /// As text::say. In Chinese it also puts a space wherever a name such as h8 meets a character,
  /// which a message cannot know of its placeholders.
  [[nodiscard]] std::string say(const Message& message,
                                std::initializer_list<Placeholder> values = {}) const;
  /// With `common` placeholders too, which a writer offers to all of its messages.
  [[nodiscard]] std::string say(const Message& message, std::initializer_list<Placeholder> values,
                                std::vector<Placeholder> common) const;
  /// Two sentences, either of which may be empty.
  [[nodiscard]] std::string then(const std::string& first, const std::string& second) const;

  [[nodiscard]] std::string point(Move move) const;
  [[nodiscard]] std::string player(Side side) const;
  /// "g8 or k8", and in tic-tac-toe "an edge (a2, b1, b3 or c2)".
  [[nodiscard]] std::string any_of(const Position& position, std::vector<Move> moves) const;
  /// "the open three h8-j8".
  [[nodiscard]] std::string figure(const coach::Figure& figure) const;
  /// "a double three (h8-j8 and j8-j10)".
  [[nodiscard]] std::string foul(Foul foul, std::span<const coach::Figure> figures) const;
  /// A whole sentence, of a forbidden point.
  [[nodiscard]] std::string why_forbidden(const Position& position, Point at) const;
  /// "a four-three" or "an open three"; empty if the move threatens nothing.
  [[nodiscard]] std::string blow(const coach::Tactic& tactic) const;
  /// As `blow`, or "a threat to win by fours".
  [[nodiscard]] std::string threat(const coach::Tactic& tactic) const;
  /// "the open three g7-g9", or "a fork (a1-c1 and c1-c3)"; empty if the move makes no shape.
  [[nodiscard]] std::string made(const coach::Tactic& tactic) const;
  /// A clause, "it blocks the four h8-k8 and makes the open three g7-g9"; empty if there is nothing
  /// to say.
  [[nodiscard]] std::string effect(const coach::Tactic& tactic, Side mover) const;
  /// "k7", or "k7, which blocks the four h8-k8".
  [[nodiscard]] std::string move_and_effect(const coach::Tactic& tactic, Side mover) const;
  /// What a side has or allows: "a four-three at k7 (four h7-k7, open three k5-k7)".
  /// The Chinese is a verb phrase, to follow 可以.
  [[nodiscard]] std::string win(const coach::Plan& plan) const;

 private:
  [[nodiscard]] std::string list(const std::vector<std::string>& items, const Message& last) const;
  [[nodiscard]] std::string stones(const coach::Figure& figure) const;
  [[nodiscard]] std::string stones_of_all(std::span<const coach::Figure> figures) const;
  [[nodiscard]] std::string shape(const coach::Figure& figure) const;
  [[nodiscard]] std::string a_shape(const coach::Figure& figure) const;
  [[nodiscard]] std::string figures(std::span<const coach::Figure> all) const;
  [[nodiscard]] std::string fork(opponents::Fork fork) const;
  [[nodiscard]] std::string blow_details(const coach::Tactic& tactic) const;
  [[nodiscard]] std::string blow_at(const coach::Tactic& tactic) const;
  [[nodiscard]] std::string opening_move(const coach::Tactic& tactic) const;
  /// One of the two wordings of what a move does; empty if there is nothing to say.
  [[nodiscard]] std::string tell_effect(const coach::Tactic& tactic, Side mover,
                                        bool names_move) const;

  Language language_;
  RuleSet rules_;
};

}  // namespace inarow::text
