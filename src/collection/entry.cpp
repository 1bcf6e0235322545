#include "collection/entry.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow::collection {
namespace {

constexpr std::array<std::string_view, 4> kEndCodes{"unknown", "black", "draw", "white"};

}  // namespace

std::string_view end_code(GameEnd end) { return kEndCodes[static_cast<int>(end)]; }

std::optional<GameEnd> end_coded(std::string_view code) {
  const auto found = std::ranges::find(kEndCodes, code);
  if (found == kEndCodes.end()) return std::nullopt;
  return static_cast<GameEnd>(found - kEndCodes.begin());
}

GameEnd end_stated(std::string_view result) {
  using enum GameEnd;
  static constexpr std::pair<std::string_view, GameEnd> kBeginnings[] = {
      {"b+", kBlackWon},        {"w+", kWhiteWon},
      {"1-0", kBlackWon},       {"0-1", kWhiteWon},
      {"1:0", kBlackWon},       {"0:1", kWhiteWon},
      {"1/2", kDrawn},          {"½", kDrawn},
      {"0.5", kDrawn},          {"jigo", kDrawn},
      {"black win", kBlackWon}, {"white win", kWhiteWon},
      {"black won", kBlackWon}, {"white won", kWhiteWon},
      {"和", kDrawn},           {"平", kDrawn},
      {"満局", kDrawn}};
  const std::string words = ascii_lower(trim(result));
  const auto has = [&](std::string_view word) { return words.find(word) != std::string::npos; };
  // Some programs write B+Draw.
  if (words == "0" || words == "=" || has("draw")) return kDrawn;
  for (const auto& [beginning, end] : kBeginnings) {
    if (words.starts_with(beginning)) return end;
  }
  const bool black = has("黑") || has("黒");
  const bool wins = has("胜") || has("勝");
  if (black == has("白") || wins == (has("负") || has("負"))) return kUnknown;
  return black == wins ? kBlackWon : kWhiteWon;
}

int year_stated(std::string_view date) {
  constexpr std::string_view kDigits = "0123456789";
  for (auto start = date.find_first_of(kDigits); start != date.npos;
       start = date.find_first_of(kDigits, date.find_first_not_of(kDigits, start))) {
    const int year = parse_number<int>(date.substr(start, 4)).value_or(0);
    if (year >= 1800 && year <= 2200) return year;
  }
  return 0;
}

MainLine MainLine::to(const Position& end) {
  const auto& moves = end.moves();
  MainLine line{
      end.rules(), {}, moves.size() % 2 == 0 ? end.to_move() : opponent(end.to_move()), moves};
  if (end.stone_count() > std::ssize(moves) - std::ranges::count(moves, kPass)) {
    line.set_up = end.stones();
    std::erase_if(line.set_up,
                  [&](const Stone& stone) { return std::ranges::count(moves, stone.point) > 0; });
  }
  return line;
}

const NamedOpening* MainLine::opening() const {
  if (set_up.empty() && first == Side::kBlack) return named_opening(rules, moves);
  auto position = Position::set_up(rules, set_up, first);
  if (!position) return nullptr;
  for (const Move move : moves) {
    if (!position->play_allowing_foul(move)) break;
  }
  return named_opening(*position);
}

Entry Entry::of(const records::Record& record, const Position& end) {
  const auto header = [&](std::string_view key) { return printable(trim(record.header(key))); };
  return {MainLine::to(end),
          record.rule_is_known(),
          header(records::key::kBlackName),
          header(records::key::kWhiteName),
          header(records::key::kEvent),
          header(records::key::kDate),
          end_stated(record.header(records::key::kResult))};
}

}  // namespace inarow::collection
