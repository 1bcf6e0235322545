#include "records/opening_headers.hpp"

#include <algorithm>
#include <span>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "rules/notation.hpp"

namespace inarow::records {
namespace {

constexpr std::array kOpeningChoiceKinds{
    OpeningAction::Kind::kTakeBlack, OpeningAction::Kind::kTakeWhite, OpeningAction::Kind::kAddTwo,
    OpeningAction::Kind::kMakeOffers};

void append_listed(std::string& list, std::string_view item) {
  list.append(list.empty() ? "" : ",").append(item);
}

std::optional<OpeningAction> parse_opening_choice(std::string_view word) {
  if (const auto choice = choice_named(word)) return OpeningAction{*choice};
  const auto number = parse_number<int>(word);
  if (!number) return std::nullopt;
  return OpeningAction{OpeningAction::Kind::kNumber, kPass, *number};
}

}  // namespace

std::string_view choice_name(OpeningAction::Kind choice) {
  switch (choice) {
    case OpeningAction::Kind::kTakeBlack: return "black";
    case OpeningAction::Kind::kTakeWhite: return "white";
    case OpeningAction::Kind::kAddTwo: return "add";
    case OpeningAction::Kind::kMakeOffers: return "offers";
    default: return "";
  }
}

std::optional<OpeningAction::Kind> choice_named(std::string_view name) {
  const auto found = std::ranges::find(kOpeningChoiceKinds, name, choice_name);
  return found != kOpeningChoiceKinds.end() ? std::optional(*found) : std::nullopt;
}

std::vector<Point> fifth_offers(const Record& record) {
  std::vector<Point> offers;
  for (const auto& [name, value] : record.properties(kRoot)) {
    if (name != key::kFifthOffers && name != "FA") continue;
    const std::string folded = fold_full_width(value);
    for (std::string_view rest = folded; !rest.empty();) {
      const auto move = take_move_name(record.rules(), rest);
      if (!move) {
        rest.remove_prefix(1);
      } else if (record.rules().contains(*move) && std::ranges::count(offers, *move) == 0) {
        offers.push_back(*move);
      }
    }
  }
  return offers;
}

void erase_opening_headers(Record& record) {
  for (const std::string_view name :
       {key::kOpeningRule, key::kOpeningChoices, key::kFifthOffers, std::string_view("FA")}) {
    record.erase_property(kRoot, name);
  }
}

void write_opening_headers(Record& record, const OpeningState& opening) {
  if (opening.rule() == OpeningRule::kFree) return;
  std::string choices;
  for (const OpeningAction& action : opening.actions()) {
    if (action.kind == OpeningAction::Kind::kNumber) {
      append_listed(choices, std::to_string(action.number));
    } else if (const auto name = choice_name(action.kind); !name.empty()) {
      append_listed(choices, name);
    }
  }
  std::string offers;
  for (const Point offer : opening.offers()) {
    std::string name = move_name(record.rules(), offer);
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
    append_listed(offers, name);
  }
  record.set_header(key::kOpeningRule, opening_rule_name(opening.rule()));
  for (const auto& [name, value] :
       {std::pair(key::kOpeningChoices, choices), std::pair(key::kFifthOffers, offers)}) {
    record.erase_property(kRoot, name);
    if (!value.empty()) record.set_header(name, value);
  }
}

std::optional<OpeningState> opening_of(const Record& record) {
  const auto rule = opening_rule_named(trim(record.header(key::kOpeningRule)));
  if (!rule || !opening_fits(*rule, record.rules())) return std::nullopt;
  const auto line = record.main_line();
  const auto offers = fifth_offers(record);
  const auto choices = split(record.header(key::kOpeningChoices), ", ");
  std::size_t chosen = 0;

  OpeningState opening(*rule, record.rules());
  while (!opening.is_done()) {
    const std::size_t played = opening.position().moves().size();
    const Ask ask = opening.prompt().ask;
    std::optional<OpeningAction> next;
    if (ask == Ask::kOffer) {
      if (opening.offers().size() == offers.size()) break;
      next = opening.action_at(offers[opening.offers().size()]);
    } else if (ask == Ask::kChoose || ask == Ask::kNumber) {
      if (chosen == choices.size()) break;
      next = parse_opening_choice(choices[chosen++]);
    } else {
      if (played == line.size()) break;
      next = opening.action_at(record.turn(line[played])->move);
    }
    if (!next || !opening.apply(*next)) return std::nullopt;
  }
  if (!opening.is_done() && opening.position().moves().size() < line.size()) return std::nullopt;
  return opening;
}

}  // namespace inarow::records
