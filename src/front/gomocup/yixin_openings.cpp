#include "front/gomocup/yixin_openings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "front/gomocup/board.hpp"
#include "protocol/fields.hpp"
#include "rules/alike.hpp"

namespace inarow::gomocup {
namespace {

using protocol::Verb;
using ActionKind = OpeningAction::Kind;

std::string stone_message(std::string_view rule, std::string_view name, Point point) {
  return fmt::format("MESSAGE {} MOVE{} {} {}", rule, name, point.x, point.y);
}

/// The manager lets its user offer points that are alike, which count here as one.
std::vector<Point> unlike_offers(const Position& position, const std::vector<Point>& offered) {
  std::vector<Point> offers;
  for (const Point point : offered) {
    const auto is_like = [&](Point earlier) { return are_alike(position, earlier, point); };
    if (position.is_legal(point) && std::ranges::none_of(offers, is_like)) offers.push_back(point);
  }
  return offers;
}

}  // namespace

bool is_soosorv_step(Verb verb) {
  return verb >= Verb::kYxSoosorvOpen && verb <= Verb::kYxSoosorvKeep;
}

std::size_t stones_before(Verb step) {
  switch (step) {
    case Verb::kYxSwap2Open:
    case Verb::kYxSoosorvOpen: return 0;
    case Verb::kYxSwap2AfterThree:
    case Verb::kYxSoosorvAfterThree:
    case Verb::kYxSoosorvFourth: return 3;
    case Verb::kYxSwap2AfterFive: return 5;
    default: return 4;
  }
}

std::vector<std::string> swap2_messages(std::size_t given, const std::vector<Move>& added) {
  if (added.size() < 2) {
    return {
        fmt::format("MESSAGE SWAP2 SWAP{} {}", given == 3 ? 1 : 2, added.empty() ? "YES" : "NO")};
  }
  std::vector<std::string> messages(added.size());
  for (std::size_t i = 0; i < added.size(); ++i) {
    messages[i] = stone_message("SWAP2", std::to_string(given + i + 1), added[i]);
  }
  return messages;
}

Result<OpeningState, std::string> soosorv_opening(const RuleSet& rules,
                                                  const protocol::Command& step) {
  if (!opening_fits(OpeningRule::kSoosorv8, rules)) return failure("the board is too small");
  const std::string_view name = keyword(step.verb);
  const std::vector<Point> points = points_of(step.entries);
  const std::size_t stones = stones_before(step.verb);
  const bool has_offers = step.verb == Verb::kYxSoosorvKeep;
  if (has_offers ? points.size() <= stones : points.size() != stones) {
    return failure(
        fmt::format("{} takes {} stones{}", name, stones, has_offers ? " and the offers" : ""));
  }

  OpeningState opening(OpeningRule::kSoosorv8, rules);
  for (std::size_t i = 0; i < stones; ++i) {
    if (opening.prompt().ask == Ask::kChoose) std::ignore = opening.apply({ActionKind::kTakeWhite});
    if (!opening.apply(opening.action_at(points[i]))) {
      return failure(fmt::format("move {} cannot be {}", i + 1, protocol::write_point(points[i])));
    }
  }
  if (step.verb == Verb::kYxSoosorvFourth) std::ignore = opening.apply({ActionKind::kTakeWhite});
  if (opening.prompt().ask != Ask::kNumber) return opening;

  const auto offers = unlike_offers(opening.position(), {points.begin() + 4, points.end()});
  const int number = has_offers ? static_cast<int>(offers.size()) : step.count;
  if (!opening.apply({ActionKind::kNumber, kPass, number})) {
    return failure(fmt::format("{} takes 1 to {} offers", name, opening.prompt().most));
  }
  if (step.verb != Verb::kYxSoosorvAfterFour) std::ignore = opening.apply({ActionKind::kTakeBlack});
  for (const Point offer : offers) std::ignore = opening.apply(opening.action_at(offer));
  return opening;
}

SoosorvAnswer soosorv_answer(const OpeningState& opening, const std::vector<OpeningAction>& turn) {
  const Prompt prompt = opening.prompt();
  SoosorvAnswer answer{{}, opening.position().moves(), opening.side_of(prompt.by)};
  auto& [messages, stones, side] = answer;
  if (prompt.ask == Ask::kChoose) {
    const Side taken = turn.at(0).kind == ActionKind::kTakeBlack ? Side::kBlack : Side::kWhite;
    messages = {
        fmt::format("MESSAGE SOOSORV SWAP{} {}", stones.size() - 2, taken != side ? "YES" : "NO")};
    side = taken;
    return answer;
  }
  if (prompt.ask == Ask::kOffer) messages.emplace_back("MESSAGE SOOSORV MOVE5 REFRESH");
  for (const OpeningAction& action : turn) {
    if (action.kind == ActionKind::kNumber) {
      messages.back() += fmt::format(" {}", action.number);
      continue;
    }
    const std::string name =
        action.kind == ActionKind::kKeep ? "5C" : std::to_string(stones.size() + 1);
    messages.push_back(stone_message("SOOSORV", name, action.point));
    // A single offer leaves nothing to pick, and stays on the manager's board.
    if (action.kind != ActionKind::kOffer || turn.size() == 1) stones.push_back(action.point);
  }
  if (prompt.ask == Ask::kOffer) messages.emplace_back("MESSAGE SOOSORV MOVE5 DONE");
  return answer;
}

}  // namespace inarow::gomocup
