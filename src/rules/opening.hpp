#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

// The opening rules; docs/openings.md describes them. Each is a table of steps in opening.cpp, and
// whoever plays one needs only the Prompt.
namespace inarow {

enum class OpeningRule : std::uint8_t {
  kFree,
  kSwap2,
  kSwap,
  kSwap1,
  kPro,
  kRif,
  kYamaguchi,
  kSoosorv8,
  kTaraguchi10,
};
inline constexpr std::array kOpeningRules{
    OpeningRule::kFree,      OpeningRule::kSwap2,    OpeningRule::kSwap,
    OpeningRule::kSwap1,     OpeningRule::kPro,      OpeningRule::kRif,
    OpeningRule::kYamaguchi, OpeningRule::kSoosorv8, OpeningRule::kTaraguchi10};

/// As `--opening` spells them: free, swap2, swap, swap1, pro, rif, yamaguchi, soosorv8,
/// taraguchi10.
[[nodiscard]] std::string_view opening_rule_name(OpeningRule rule);
[[nodiscard]] std::optional<OpeningRule> opening_rule_named(std::string_view name);
/// The least width and height that its zones need; 0 if it has none.
[[nodiscard]] int least_board_size(OpeningRule rule);
/// Whether there is room for its zones, and for five stones that neither win nor foul.
[[nodiscard]] bool opening_fits(OpeningRule rule, const RuleSet& rules);

/// The two players, whatever colour they hold. The opener places the first stone.
enum class Role : std::uint8_t { kOpener, kResponder };

[[nodiscard]] constexpr Role other(Role role) {
  return role == Role::kOpener ? Role::kResponder : Role::kOpener;
}

/// Where a stone may go: inside or outside the square of `size` lines about the centre.
struct Zone {
  /// Odd, or 0 for anywhere.
  int size = 0;
  bool outside = false;

  [[nodiscard]] bool allows(const RuleSet& rules, Point point) const;
  bool operator==(const Zone&) const = default;
};

/// What a step asks for.
enum class Ask : std::uint8_t {
  /// Nothing: the opening is over, and the game goes on as usual.
  kPlay,
  /// The next stone, whichever colour that is.
  kPlace,
  /// One of the prompt's choices.
  kChoose,
  /// How many fifth moves Black will offer.
  kNumber,
  /// One more fifth move, unlike those offered so far.
  kOffer,
  /// The offer that is to be played.
  kKeep,
};

struct OpeningAction {
  enum class Kind : std::uint8_t {
    kPlace,
    /// The choices. To take the colour one holds is to stay, and to take the other is to swap.
    kTakeBlack,
    kTakeWhite,
    kAddTwo,
    /// Stays Black, and offers fifth moves instead of playing one.
    kMakeOffers,
    kNumber,
    kOffer,
    kKeep,
  };

  Kind kind = Kind::kPlace;
  /// With kPlace, kOffer and kKeep.
  Point point = kPass;
  /// With kNumber.
  int number = 0;

  bool operator==(const OpeningAction&) const = default;
};

struct Prompt {
  Ask ask = Ask::kPlay;
  /// Who is asked. With kPlay, who has the first move after the opening.
  Role by = Role::kOpener;
  /// With kPlace.
  Zone zone;
  /// With kPlace and kOffer: how many this player gives in a row, and how many are given.
  int count = 0;
  int done = 0;
  /// With kChoose: kTakeBlack, kTakeWhite and perhaps a third.
  std::vector<OpeningAction::Kind> choices;
  /// With kNumber the highest, counting from 1. With the choice kMakeOffers, how many that is.
  int most = 0;
  /// With kPlace: the other player picks a colour when this turn is over.
  bool choice_follows = false;

  bool operator==(const Prompt&) const = default;
};

struct OpeningError {
  enum class Cause : std::uint8_t {
    /// The prompt asks for something else.
    kNotAsked,
    kIllegalMove,
    kOutsideZone,
    kBadNumber,
    kOfferedAlready,
    /// The point is like an earlier offer.
    kAlike,
    kNotOffered,
  };

  Cause cause = Cause::kNotAsked;
  /// With kIllegalMove.
  MoveError move{};
  /// With kAlike, the earlier offer.
  Point like = kPass;

  bool operator==(const OpeningError&) const = default;
};

/// An opening under way, from the empty board until the prompt is kPlay. A plain value.
class OpeningState {
 public:
  /// The rule must fit the board.
  explicit OpeningState(OpeningRule rule = OpeningRule::kFree, const RuleSet& rules = {});

  [[nodiscard]] OpeningRule rule() const { return rule_; }
  /// Offers are not on it until one is kept.
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const std::vector<OpeningAction>& actions() const { return actions_; }
  [[nodiscard]] Prompt prompt() const;
  [[nodiscard]] bool is_done() const;

  /// Until a colour is chosen, the opener counts as Black.
  [[nodiscard]] Role holder(Side side) const {
    return side == Side::kBlack ? black_ : other(black_);
  }
  [[nodiscard]] Side side_of(Role role) const {
    return role == black_ ? Side::kBlack : Side::kWhite;
  }
  /// Whether a colour has been chosen, or the rule leaves no choice. A later swap may change it.
  [[nodiscard]] bool has_colours() const;
  /// How many fifth moves are to be offered; 0 until that is known.
  [[nodiscard]] int number() const { return number_; }
  /// In the order given. They stay once one is kept.
  [[nodiscard]] const std::vector<Point>& offers() const { return offers_; }

  [[nodiscard]] std::optional<OpeningError> refusal(const OpeningAction& action) const;
  /// All that the prompt allows. There is always something, until the opening is done.
  [[nodiscard]] std::vector<OpeningAction> legal_actions() const;
  /// What the prompt would make of a click on `point`.
  [[nodiscard]] OpeningAction action_at(Point point) const;
  /// Does it for the player who is asked, or changes nothing.
  [[nodiscard]] Result<void, OpeningError> apply(const OpeningAction& action);
  /// Takes back the last of actions(), of which there must be one.
  void undo();

  bool operator==(const OpeningState&) const = default;

 private:
  [[nodiscard]] std::optional<OpeningError> point_refusal(Point point) const;
  void go_to_step(int step);

  OpeningRule rule_;
  Position position_;
  std::vector<OpeningAction> actions_;
  std::vector<Point> offers_;
  int step_ = 0;
  int number_ = 0;
  Role black_ = Role::kOpener;
};

}  // namespace inarow
