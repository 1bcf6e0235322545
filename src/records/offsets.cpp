#include "records/offsets.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "records/collector.hpp"
#include "records/limits.hpp"
#include "records/lines.hpp"

namespace inarow::records {
namespace {

using OffsetLine = std::vector<Point>;

Result<std::vector<OffsetLine>, Problem> parse_offset_lines(std::string_view text) {
  std::vector<OffsetLine> openings;
  std::size_t items = 0;
  Lines lines(text);
  while (lines.advance()) {
    const auto line = lines.folded();
    const auto numbers = parse_number_list(line);
    if (!numbers || !is_offset_line(line)) {
      const bool is_title = openings.empty() && line.find_first_of("-0123456789") != 0;
      if (is_title || line.starts_with('#')) continue;
      return failure(lines.problem(Cause::kUnexpectedText, lines.text()));
    }
    if (openings.size() == kMaxGames) return failure(Problem{Cause::kTooManyGames});
    items += numbers->size() / 2;
    if (items > kMaxItems) return failure(Problem{Cause::kTooManyItems});
    const auto at = [&](std::size_t i) { return std::clamp((*numbers)[i], -99, 99); };
    OffsetLine& opening = openings.emplace_back();
    for (std::size_t i = 0; i < numbers->size(); i += 2) opening.push_back({at(i), at(i + 1)});
  }
  return lines.status().map([&] { return std::move(openings); });
}

/// As in `7,7 8,6`.
bool has_pairs_without_commas_between(std::string_view text) {
  for (Lines lines(text); lines.advance();) {
    if (!is_offset_line(lines.folded())) continue;
    const auto numbers = std::ssize(split(lines.folded(), ",; \t"));
    if (std::ranges::count(lines.folded(), ',') < numbers - 1) return true;
  }
  return false;
}

template <class Test>
bool all_offsets(const std::vector<OffsetLine>& openings, Test test) {
  return std::ranges::all_of(
      openings, [&](const OffsetLine& opening) { return std::ranges::all_of(opening, test); });
}

/// The list does not say which board it is for. Gomocup's other board is 20x20.
RuleSet board_for_offsets(const std::vector<OffsetLine>& openings, const RuleSet& usual) {
  const auto fits = [&](const RuleSet& rules) {
    return all_offsets(openings, [&](Point step) { return rules.contains(rules.centre() + step); });
  };
  if (usual != RuleSet::usual(usual.rule()) || fits(usual)) return usual;
  const RuleSet larger = *RuleSet::make(usual.rule(), 20, 20, usual.k());
  return fits(larger) ? larger : usual;
}

}  // namespace

bool is_offset_line(std::string_view line) {
  if (line.find(',') == std::string_view::npos) return false;
  const auto numbers = parse_number_list(line);
  return numbers && !numbers->empty() && numbers->size() % 2 == 0;
}

Result<Collection, Problem> read_offsets(std::string_view text, const ReadOptions& options) {
  auto openings = parse_offset_lines(text);
  if (!openings) return failure(openings.error());
  if (openings->empty()) return failure(Problem{Cause::kNoGame});
  const auto usual = choose_rules(options.rules, {});
  if (!usual) return failure(usual.error());

  Collector collector(options.rules);
  if (options.format != Format::kOpenings) {
    // Numbers that are never negative are as likely coordinates, whose origin we cannot know.
    // Lists of openings join their pairs with commas, and have several pairs to a line.
    const auto is_one_pair = [](const OffsetLine& opening) { return opening.size() == 1; };
    const bool unsigned_pairs =
        all_offsets(*openings, [](Point step) { return step.x >= 0 && step.y >= 0; });
    if ((openings->size() > 1 && std::ranges::all_of(*openings, is_one_pair)) ||
        (unsigned_pairs && has_pairs_without_commas_between(text))) {
      return failure(Problem{Cause::kBareNumbers});
    }
    if (unsigned_pairs && openings->front().front() != Point{}) {
      collector.warn({Cause::kReadAsOffsets});
    }
  }
  const RuleSet rules = options.rules.size ? *usual : board_for_offsets(*openings, *usual);
  StatedRules stated;
  if (rules != *usual) {
    stated.size = {rules.width(), rules.height()};
    collector.warn({.cause = Cause::kGuessedSize, .rules = rules});
  }
  for (OffsetLine& moves : *openings) {
    for (Point& move : moves) move = move + rules.centre();
    Record record;
    record.add_line(kRoot, Side::kBlack, moves);
    if (auto added = collector.add(std::move(record), stated); !added) {
      return failure(added.error());
    }
  }
  return collector.finish();
}

}  // namespace inarow::records
