#include "rules/opening.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <span>

#include "rules/alike.hpp"

namespace inarow {
namespace {

namespace steps {

using Kind = OpeningAction::Kind;

/// A third choice beside the two colours, and the step at which the table then goes on.
struct Branch {
  Kind choice;
  int step;
};

struct Step {
  Ask ask = Ask::kPlay;
  /// Whoever holds this colour at that moment.
  Side by = Side::kBlack;
  Zone zone;
  /// With kNumber the highest. With kOffer how many, unless a player has named that.
  int number = 0;
  std::optional<Branch> branch;
};

constexpr Step place(Side by, Zone zone = {}) { return {Ask::kPlace, by, zone}; }
constexpr Step choose(Side by, std::optional<Branch> branch = {}) {
  return {Ask::kChoose, by, {}, 0, branch};
}
constexpr Step name_up_to(Side by, int most) { return {Ask::kNumber, by, {}, most}; }
constexpr Step offer(int count = 0) { return {Ask::kOffer, Side::kBlack, {}, count}; }
constexpr Step kKeep{Ask::kKeep, Side::kWhite};
constexpr Step kPlay;

constexpr Side kB = Side::kBlack;
constexpr Side kW = Side::kWhite;
/// The rule sets no limit.
constexpr int kMostYamaguchiOffers = 12;

// clang-format off
constexpr std::array kFree{kPlay};
constexpr std::array kSwap2{
    place(kB), place(kB), place(kB), choose(kW, Branch{Kind::kAddTwo, 5}), kPlay,
    place(kW), place(kW), choose(kB), kPlay};
constexpr std::array kSwap{place(kB), place(kB), place(kB), choose(kW), kPlay};
constexpr std::array kSwap1{place(kB), choose(kW), kPlay};
constexpr std::array kPro{place(kB, {1}), place(kW), place(kB, {5, true}), kPlay};
constexpr std::array kRif{
    place(kB, {1}), place(kB, {3}), place(kB, {5}), choose(kW),
    place(kW), offer(2), kKeep, kPlay};
constexpr std::array kYamaguchi{
    place(kB, {1}), place(kB, {3}), place(kB, {5}), name_up_to(kB, kMostYamaguchiOffers), choose(kW),
    place(kW), offer(), kKeep, kPlay};
constexpr std::array kSoosorv8{
    place(kB, {1}), place(kB, {3}), place(kB, {5}), choose(kW),
    place(kW), name_up_to(kW, 8), choose(kB), offer(), kKeep, kPlay};
constexpr std::array kTaraguchi10{
    place(kB, {1}), choose(kW),
    place(kW, {3}), choose(kB),
    place(kB, {5}), choose(kW),
    place(kW, {7}), choose(kB, Branch{Kind::kMakeOffers, 11}),
    place(kB, {9}), choose(kW), kPlay,
    offer(10), kKeep, kPlay};
// clang-format on

struct Table {
  std::string_view name;
  std::span<const Step> steps;
};

constexpr std::array<Table, kOpeningRules.size()> kTables{{{"free", kFree},
                                                           {"swap2", kSwap2},
                                                           {"swap", kSwap},
                                                           {"swap1", kSwap1},
                                                           {"pro", kPro},
                                                           {"rif", kRif},
                                                           {"yamaguchi", kYamaguchi},
                                                           {"soosorv8", kSoosorv8},
                                                           {"taraguchi10", kTaraguchi10}}};

std::span<const Step> of(OpeningRule rule) { return kTables[static_cast<int>(rule)].steps; }

Ask ask_answered_by(Kind kind) {
  switch (kind) {
    case Kind::kPlace: return Ask::kPlace;
    case Kind::kNumber: return Ask::kNumber;
    case Kind::kOffer: return Ask::kOffer;
    case Kind::kKeep: return Ask::kKeep;
    default: return Ask::kChoose;
  }
}

}  // namespace steps

}  // namespace

std::string_view opening_rule_name(OpeningRule rule) {
  return steps::kTables[static_cast<int>(rule)].name;
}

std::optional<OpeningRule> opening_rule_named(std::string_view name) {
  const auto found = std::ranges::find(kOpeningRules, name, opening_rule_name);
  return found != kOpeningRules.end() ? std::optional(*found) : std::nullopt;
}

int least_board_size(OpeningRule rule) {
  // Seven lines hold twelve fifth moves of which no two are alike, whatever the four stones are.
  constexpr int kRoomForOffers = 7;
  int least = 0;
  for (const steps::Step& step : steps::of(rule)) {
    least = std::max({least, step.zone.size + (step.zone.outside ? 2 : 0),
                      step.ask == Ask::kOffer ? kRoomForOffers : 0});
  }
  return least;
}

bool opening_fits(OpeningRule rule, const RuleSet& rules) {
  return rule == OpeningRule::kFree ||
         (rules.k() >= 5 && rules.area() >= 25 &&
          std::min(rules.width(), rules.height()) >= least_board_size(rule));
}

bool Zone::allows(const RuleSet& rules, Point point) const {
  const Point offset = point - rules.centre();
  return size == 0 || (std::max(std::abs(offset.x), std::abs(offset.y)) <= size / 2) != outside;
}

OpeningState::OpeningState(OpeningRule rule, const RuleSet& rules) : rule_(rule), position_(rules) {
  assert(opening_fits(rule, rules));
}

bool OpeningState::is_done() const { return steps::of(rule_)[step_].ask == Ask::kPlay; }

Prompt OpeningState::prompt() const {
  const auto table = steps::of(rule_);
  const steps::Step& step = table[step_];
  Prompt prompt{step.ask, holder(is_done() ? position_.to_move() : step.by), step.zone};
  if (step.ask == Ask::kPlace) {
    const auto is_in_run = [&](int at) {
      return at >= 0 && table[at].ask == Ask::kPlace && table[at].by == step.by;
    };
    while (is_in_run(step_ - prompt.done - 1)) ++prompt.done;
    while (is_in_run(step_ - prompt.done + prompt.count)) ++prompt.count;
    int next = step_;
    while (table[next].ask != Ask::kPlay && table[next].by == step.by) ++next;
    prompt.choice_follows = table[next].ask == Ask::kChoose;
  } else if (step.ask == Ask::kOffer) {
    prompt.count = number_;
    prompt.done = static_cast<int>(offers_.size());
  } else if (step.ask == Ask::kNumber) {
    prompt.most = step.number;
  } else if (step.ask == Ask::kChoose) {
    prompt.choices = {steps::Kind::kTakeBlack, steps::Kind::kTakeWhite};
    if (step.branch) {
      prompt.choices.push_back(step.branch->choice);
      prompt.most = table[step.branch->step].number;
    }
  }
  return prompt;
}

bool OpeningState::has_colours() const {
  const auto takes_colour = [](const OpeningAction& action) {
    return action.kind == steps::Kind::kTakeBlack || action.kind == steps::Kind::kTakeWhite;
  };
  return std::ranges::any_of(actions_, takes_colour) ||
         std::ranges::count(steps::of(rule_), Ask::kChoose, &steps::Step::ask) == 0;
}

std::optional<OpeningError> OpeningState::point_refusal(Point point) const {
  using enum OpeningError::Cause;
  const steps::Step& step = steps::of(rule_)[step_];
  const auto error = point == kPass ? MoveError{Refusal::kOffBoard} : position_.refusal(point);
  if (error) return OpeningError{kIllegalMove, *error};
  if (!step.zone.allows(position_.rules(), point)) return OpeningError{kOutsideZone};
  if (step.ask == Ask::kKeep) {
    if (std::ranges::count(offers_, point) == 0) return OpeningError{kNotOffered};
    return std::nullopt;
  }
  for (const Point offer : offers_) {
    if (offer == point) return OpeningError{kOfferedAlready};
    if (are_alike(position_, offer, point)) return OpeningError{kAlike, {}, offer};
  }
  return std::nullopt;
}

std::optional<OpeningError> OpeningState::refusal(const OpeningAction& action) const {
  const Prompt asked = prompt();
  if (steps::ask_answered_by(action.kind) != asked.ask) return OpeningError{};
  if (asked.ask == Ask::kChoose) {
    if (std::ranges::count(asked.choices, action.kind) == 0) return OpeningError{};
    return std::nullopt;
  }
  if (asked.ask != Ask::kNumber) return point_refusal(action.point);
  if (action.number >= 1 && action.number <= asked.most) return std::nullopt;
  return OpeningError{OpeningError::Cause::kBadNumber};
}

std::vector<OpeningAction> OpeningState::legal_actions() const {
  const Prompt asked = prompt();
  std::vector<OpeningAction> legal;
  if (asked.ask == Ask::kChoose) {
    for (const steps::Kind choice : asked.choices) legal.push_back({choice});
  } else if (asked.ask == Ask::kNumber) {
    for (int number = 1; number <= asked.most; ++number) {
      legal.push_back({steps::Kind::kNumber, kPass, number});
    }
  } else if (asked.ask != Ask::kPlay) {
    for (const Point point : position_.rules().points()) {
      if (!point_refusal(point)) legal.push_back(action_at(point));
    }
  }
  return legal;
}

OpeningAction OpeningState::action_at(Point point) const {
  switch (steps::of(rule_)[step_].ask) {
    case Ask::kOffer: return {steps::Kind::kOffer, point};
    case Ask::kKeep: return {steps::Kind::kKeep, point};
    default: return {steps::Kind::kPlace, point};
  }
}

Result<void, OpeningError> OpeningState::apply(const OpeningAction& action) {
  using enum OpeningAction::Kind;
  if (const auto error = refusal(action)) return failure(*error);
  const steps::Step& step = steps::of(rule_)[step_];
  int next = step_ + 1;
  switch (action.kind) {
    case kPlace:
    case kKeep: position_.play_legal(action.point); break;
    case kTakeBlack: black_ = holder(step.by); break;
    case kTakeWhite: black_ = other(holder(step.by)); break;
    case kAddTwo:
    case kMakeOffers: next = step.branch->step; break;
    case kNumber: number_ = action.number; break;
    case kOffer:
      offers_.push_back(action.point);
      if (std::ssize(offers_) < number_) next = step_;
      break;
  }
  actions_.push_back(action);
  go_to_step(next);
  return {};
}

void OpeningState::go_to_step(int step) {
  step_ = step;
  const steps::Step& next = steps::of(rule_)[step];
  if (next.ask == Ask::kOffer && next.number > 0) number_ = next.number;
}

void OpeningState::undo() {
  assert(!actions_.empty());
  OpeningState earlier(rule_, position_.rules());
  for (const OpeningAction& action : std::span(actions_).first(actions_.size() - 1)) {
    [[maybe_unused]] const bool applied = earlier.apply(action).has_value();
    assert(applied);
  }
  *this = std::move(earlier);
}

}  // namespace inarow
