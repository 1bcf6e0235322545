#include "text/opening_rule_text.hpp"

#include <fmt/ranges.h>

#include "rules/notation.hpp"
#include "text/analysis_text.hpp"

namespace inarow::text {
namespace {

struct OpeningRuleWords {
  Message title;
  Message about;
};

/// In the order of OpeningRule.
constexpr std::array<OpeningRuleWords, kOpeningRules.size()> kOpeningRuleWords{{
    {tr("Free"), tr("Black starts, and any point will do")},
    {tr("opening rule", "Swap2"),
     tr("For gomoku: three stones, then the other picks a colour or adds two")},
    {tr("opening rule", "Swap"), tr("For gomoku: three stones, then the other picks a colour")},
    {tr("opening rule", "Swap after move 1"),
     tr("For gomoku: one stone, then the other picks a colour")},
    {tr("opening rule", "Pro"),
     tr("For gomoku: Black starts at the centre, and plays move 3 outside the 5x5")},
    {tr("opening rule", "RIF"),
     tr("For renju: three stones, a swap, and two fifth moves on offer")},
    {tr("opening rule", "Yamaguchi"),
     tr("For renju: as RIF, but the opener names the number of fifth moves")},
    {tr("opening rule", "Soosorv-8"),
     tr("For renju: as RIF, but White asks for up to 8 fifth moves, and Black may swap")},
    {tr("opening rule", "Taraguchi-10"),
     tr("For renju: a swap after each of five moves, or ten fifth moves on offer")},
}};

/// `second` may be empty.
std::string with_clause(Language language, const std::string& first, const std::string& second) {
  if (second.empty()) return first;
  return say(language, tr("two clauses", "{first}; {second}"),
             {{"first", first}, {"second", second}});
}

std::string zone_clause(Language language, const RuleSet& rules, const Zone& zone) {
  if (zone.size == 0) return {};
  const Message words = zone.outside     ? tr("it must lie outside the central {size}x{size}")
                        : zone.size == 1 ? tr("it must be on the centre, {point}")
                                         : tr("it must lie inside the central {size}x{size}");
  return say(language, words, {{"size", zone.size}, {"point", move_name(rules, rules.centre())}});
}

std::string placing_task(Language language, const Position& position, const Prompt& prompt) {
  const int placed = position.stone_count();
  const std::string task =
      say(language,
          prompt.count > 1 ? tr("place stone {number} of {last} ({colour})")
                           : tr("place stone {number} ({colour})"),
          {{"number", placed + 1},
           {"last", placed - prompt.done + prompt.count},
           {"colour", player_name(language, position.rules(), position.to_move())}});
  return with_clause(
      language, with_clause(language, task, zone_clause(language, position.rules(), prompt.zone)),
      prompt.choice_follows ? say(language, tr("the other player then picks a colour")) : "");
}

std::string choosing_task(Language language, const OpeningState& opening, const Prompt& prompt) {
  const Position& position = opening.position();
  const auto tell = [&](const Message& words) {
    return say(language, words,
               {{"colour", player_name(language, position.rules(), position.to_move())},
                {"count", std::max(prompt.most, opening.number())}});
  };
  if (prompt.choices.back() == OpeningAction::Kind::kAddTwo) {
    return tell(tr("pick a colour ({colour} moves next), or add two stones and pass the choice"));
  }
  if (prompt.choices.back() == OpeningAction::Kind::kMakeOffers) {
    return tell(
        tr("pick a colour ({colour} moves next), or stay Black and offer {count} fifth moves"));
  }
  return with_clause(language, tell(tr("pick a colour ({colour} moves next)")),
                     opening.number() == 0
                         ? ""
                         : tell(tr_n("Black is to offer {count} fifth move",
                                     "Black is to offer {count} fifth moves", opening.number())));
}

std::string opening_task(Language language, const OpeningState& opening) {
  const Prompt prompt = opening.prompt();
  switch (prompt.ask) {
    case Ask::kPlace: return placing_task(language, opening.position(), prompt);
    case Ask::kChoose: return choosing_task(language, opening, prompt);
    case Ask::kNumber:
      return say(
          language,
          tr("name how many fifth moves Black must offer, from 1 to {most}; the other player "
             "then picks a colour"),
          {{"most", prompt.most}});
    case Ask::kOffer:
      return say(language,
                 tr("offer fifth move {number} of {count}, no two alike; White keeps one"),
                 {{"number", prompt.done + 1}, {"count", prompt.count}});
    case Ask::kKeep:
      return say(language, tr("keep one of Black's fifth moves ({points}), then play move 6"),
                 {{"points", move_names(opening.position().rules(), opening.offers())}});
    case Ask::kPlay: break;
  }
  return {};
}

/// For each swap, how many stones were on the board.
std::vector<int> stones_at_swaps(OpeningState opening) {
  std::vector<int> stones;
  while (!opening.actions().empty()) {
    const Role black = opening.holder(Side::kBlack);
    opening.undo();
    if (opening.holder(Side::kBlack) != black) {
      stones.insert(stones.begin(), opening.position().stone_count());
    }
  }
  return stones;
}

}  // namespace

std::string opening_title(Language language, OpeningRule rule) {
  return say(language, kOpeningRuleWords[static_cast<int>(rule)].title);
}

std::string opening_about(Language language, OpeningRule rule) {
  return say(language, kOpeningRuleWords[static_cast<int>(rule)].about);
}

std::string prompt_text(Language language, const OpeningState& opening) {
  if (opening.is_done()) return {};
  return say(language, tr("{rule}: {task}"),
             {{"rule", opening_title(language, opening.rule())},
              {"task", opening_task(language, opening)}});
}

std::string opening_summary(Language language, const OpeningState& opening) {
  if (opening.rule() == OpeningRule::kFree) return {};
  std::string summary = opening_title(language, opening.rule());
  if (const auto swaps = stones_at_swaps(opening); !swaps.empty()) {
    summary = with_clause(
        language, summary,
        say(language,
            tr_n("swapped after move {moves}", "swapped after moves {moves}", swaps.size()),
            {{"moves", fmt::format("{}", fmt::join(swaps, ", "))}}));
  }
  if (opening.number() == 0) return summary;
  const bool has_offers = !opening.offers().empty();
  return with_clause(
      language, summary,
      say(language,
          has_offers ? tr("fifth moves offered: {points}")
                     : tr_n("Black is to offer {count} fifth move",
                            "Black is to offer {count} fifth moves", opening.number()),
          {{"points", move_names(opening.position().rules(), opening.offers())},
           {"count", opening.number()}}));
}

std::string opening_refusal(Language language, const RuleSet& rules,
                            const play::CommandError& error, std::string_view point) {
  const auto tell = [&](const Message& words) {
    return say(language, words,
               {{"point", point},
                {"offer", move_name(rules, error.opening.like)},
                {"most", error.most},
                {"zone", zone_clause(language, rules, error.zone)}});
  };
  using enum OpeningError::Cause;
  switch (error.opening.cause) {
    case kOutsideZone: return tell(tr("This stone cannot go on {point}: {zone}"));
    case kBadNumber: return tell(tr("The number must be from 1 to {most}"));
    case kOfferedAlready: return tell(tr("{point} is already on offer"));
    case kAlike:
      return tell(tr("{point} makes the same shape as {offer}, which is already on offer"));
    case kNotOffered: return tell(tr("{point} is not one of the fifth moves on offer"));
    case kNotAsked:
    case kIllegalMove: break;
  }
  return tell(tr("That cannot be done now"));
}

}  // namespace inarow::text
