#include "text/scoring_text.hpp"

#include <array>

namespace inarow::text {
namespace {

constexpr std::array<Message, 9> kStoneCounts{{
    {"one", "一"},
    {"two", "二"},
    {"three", "三"},
    {"four", "四"},
    {"five", "五"},
    {"six", "六"},
    {"seven", "七"},
    {"eight", "八"},
    {"nine", "九"},
}};

std::string stone_count_word(Language language, int stones) {
  if (stones >= 1 && stones <= std::ssize(kStoneCounts)) {
    return say(language, kStoneCounts[stones - 1]);
  }
  return say(language, {"line of {count}", "{count}子"}, {{"count", stones}});
}

}  // namespace

std::string shape_name(Language language, const RuleSet& rules, opponents::Shape shape) {
  using enum opponents::Shape;
  const auto named = [&](const Message& pattern, int missing) {
    const int stones = rules.k() - missing;
    if (stones <= 1) {
      const bool open = shape == kOpenTwo || shape == kOpenThree;
      return say(language, open ? Message{"open single", "活一"} : Message{"single", "单子"});
    }
    return say(language, pattern, {{"n", stone_count_word(language, stones)}});
  };
  constexpr Message kOpen{"open {n}", "活{n}"};
  constexpr Message kClosed{"closed {n}", "眠{n}"};
  constexpr Message kInARow{"{n} in a row", "{n}连"};
  const bool three_wins = rules.k() == kMinLineLength;
  switch (shape) {
    case kNothing: return say(language, {"nothing", "无"});
    case kOverline: return say(language, {"overline", "长连"});
    case kBlockedFive: return named({"blocked {n}", "两端被堵的{n}连"}, 0);
    case kTwo: return named(kClosed, 3);
    case kOpenTwo: return named(kOpen, 3);
    case kThree: return named(kClosed, 2);
    case kOpenThree: return named(kOpen, 2);
    case kFour: return named(three_wins ? kInARow : Message{"{n}", "冲{n}"}, 1);
    case kOpenFour: return named(kOpen, 1);
    case kFive: return named(three_wins ? kInARow : Message{"{n}", "{n}连"}, 0);
  }
  return {};
}

std::string idea_words(Language language, opponents::Idea idea) {
  using enum opponents::Idea;
  switch (idea) {
    case kNone: return {};
    case kRandom: return say(language, {"picks a free cell", "随手选了个空格"});
    case kBlock: return say(language, {"blocks your line", "挡住你的连线"});
    case kComplete: return say(language, {"completes its line", "连成一线"});
    case kCentre: return say(language, {"takes the centre", "占据中心"});
    case kCorner: return say(language, {"takes a corner", "占据角落"});
    case kBuildTwo: return say(language, {"builds two in a row", "连起两子"});
    case kFork: return say(language, {"makes a fork", "造出双重威胁"});
    case kPreventFork: return say(language, {"heads off a fork", "化解双重威胁"});
    case kForceWin: return say(language, {"prepares a fork", "为双重威胁铺路"});
    case kSetTrap: return say(language, {"sets a trap", "设下陷阱"});
    case kHoldDraw: return say(language, {"keeps the game level", "稳住局面"});
    case kResist: return say(language, {"holds out as long as it can", "尽力坚持"});
  }
  return {};
}

}  // namespace inarow::text
