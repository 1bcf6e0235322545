#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "rules/opening.hpp"
#include "support/positions.hpp"

namespace inarow::test {

/// A point, a number, or one of black, white, add and offers.
inline OpeningAction opening_action(const OpeningState& opening, std::string_view word) {
  using enum OpeningAction::Kind;
  if (word == "black") return {kTakeBlack};
  if (word == "white") return {kTakeWhite};
  if (word == "add") return {kAddTwo};
  if (word == "offers") return {kMakeOffers};
  if (const auto number = parse_number<int>(word)) return {kNumber, kPass, *number};
  return opening.action_at(point_named(opening.position().rules(), word));
}

/// The renju opening after words such as "h8 h9 i9 white".
inline OpeningState opening_after(OpeningRule rule, std::string_view words) {
  OpeningState opening(rule, RuleSet::usual(Rule::kRenju));
  for (const auto word : split(words, " ")) {
    if (!opening.apply(opening_action(opening, word))) {
      throw std::invalid_argument("refused: " + std::string(word));
    }
  }
  return opening;
}

}  // namespace inarow::test
