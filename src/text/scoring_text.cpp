#include "text/scoring_text.hpp"

#include <array>

namespace inarow::text {
namespace {

constexpr std::array<Message, 9> kStoneCounts{{
    tr("number of stones", "one"),
    tr("number of stones", "two"),
    tr("number of stones", "three"),
    tr("number of stones", "four"),
    tr("number of stones", "five"),
    tr("number of stones", "six"),
    tr("number of stones", "seven"),
    tr("number of stones", "eight"),
    tr("number of stones", "nine"),
}};

std::string stone_count_word(Language language, int stones) {
  if (stones >= 1 && stones <= std::ssize(kStoneCounts)) {
    return say(language, kStoneCounts[stones - 1]);
  }
  return say(language, tr_n("number of stones", "line of {count}", "line of {count}", stones),
             {{"count", stones}});
}

/// The established names, which need not follow a pattern in every language.
Message name_in_five_in_a_row(opponents::Shape shape) {
  using enum opponents::Shape;
  switch (shape) {
    case kOverline: return tr("shape", "overline");
    case kBlockedFive: return tr("shape", "blocked five");
    case kTwo: return tr("shape", "closed two");
    case kOpenTwo: return tr("shape", "open two");
    case kThree: return tr("shape", "closed three");
    case kOpenThree: return tr("shape", "open three");
    case kFour: return tr("shape", "four");
    case kOpenFour: return tr("shape", "open four");
    case kFive: return tr("shape", "five");
    case kNothing: break;
  }
  return tr("shape", "nothing");
}

}  // namespace

std::string shape_name(Language language, const RuleSet& rules, opponents::Shape shape) {
  using enum opponents::Shape;
  if (rules.k() == 5) return say(language, name_in_five_in_a_row(shape));
  const auto named = [&](const Message& pattern, int missing) {
    const int stones = rules.k() - missing;
    if (stones <= 1) {
      const bool open = shape == kOpenTwo || shape == kOpenThree;
      return say(language, open ? tr("shape", "open single") : tr("shape", "single"));
    }
    return say(language, pattern, {{"number", stone_count_word(language, stones)}});
  };
  constexpr Message kOpen = tr("shape", "open {number}");
  constexpr Message kClosed = tr("shape", "closed {number}");
  constexpr Message kInARow = tr("shape", "{number} in a row");
  constexpr Message kOneShort = tr("shape that is one stone short of a win", "{number}");
  constexpr Message kWinning = tr("shape that wins", "{number}");
  const bool three_wins = rules.k() == kMinLineLength;
  switch (shape) {
    case kBlockedFive: return named(tr("shape", "blocked {number}"), 0);
    case kTwo: return named(kClosed, 3);
    case kOpenTwo: return named(kOpen, 3);
    case kThree: return named(kClosed, 2);
    case kOpenThree: return named(kOpen, 2);
    case kFour: return named(three_wins ? kInARow : kOneShort, 1);
    case kOpenFour: return named(kOpen, 1);
    case kFive: return named(three_wins ? kInARow : kWinning, 0);
    case kNothing:
    case kOverline: break;
  }
  return say(language, name_in_five_in_a_row(shape));
}

std::string a_threat(Language language, const RuleSet& rules, opponents::Shape shape) {
  const bool is_open = shape != opponents::Shape::kFour;
  const int stones = rules.k() - (shape == opponents::Shape::kOpenThree ? 2 : 1);
  const auto name = [&]() -> Message {
    if (is_open) {
      if (stones == 1) return tr("a shape", "an open single");
      if (stones == 3) return tr("a shape", "an open three");
      if (stones == 4) return tr("a shape", "an open four");
      return tr("a shape", "an open {number}");
    }
    if (stones == 2) return tr("a shape", "a pair");
    if (stones == 4) return tr("a shape", "a four");
    if (stones == 8) return tr("a shape", "an eight");
    return tr("a shape", "a {number}");
  };
  return say(language, name(), {{"number", stone_count_word(language, stones)}});
}

std::string idea_sentence(Language language, opponents::Idea idea) {
  using enum opponents::Idea;
  switch (idea) {
    case kNone: return {};
    case kRandom: return say(language, tr("The computer picks a free cell"));
    case kBlock: return say(language, tr("The computer blocks your line"));
    case kComplete: return say(language, tr("The computer completes its line"));
    case kCentre: return say(language, tr("The computer takes the centre"));
    case kCorner: return say(language, tr("The computer takes a corner"));
    case kBuildTwo: return say(language, tr("The computer builds two in a row"));
    case kFork: return say(language, tr("The computer makes a fork"));
    case kPreventFork: return say(language, tr("The computer heads off a fork"));
    case kForceWin: return say(language, tr("The computer prepares a fork"));
    case kSetTrap: return say(language, tr("The computer sets a trap"));
    case kHoldDraw: return say(language, tr("The computer keeps the game level"));
    case kResist: return say(language, tr("The computer holds out as long as it can"));
  }
  return {};
}

}  // namespace inarow::text
