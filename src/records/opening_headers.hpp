#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.hpp"
#include "rules/opening.hpp"

// How an opening sits in a record. Its stones are the first moves of the main line, and the rest is
// in three headers: XO[soosorv8] XS[white,3,black] 5A[I7,G9,J10]. PB and PW name the players by
// the colours that they hold at the end.
namespace inarow::records {

namespace key {
inline constexpr std::string_view kOpeningRule = "XO";
/// Every choice and number named, in order.
inline constexpr std::string_view kOpeningChoices = "XS";
}  // namespace key

/// `black`, `white`, `add` or `offers`; empty for an action that is no choice.
[[nodiscard]] std::string_view choice_name(OpeningAction::Kind choice);
[[nodiscard]] std::optional<OpeningAction::Kind> choice_named(std::string_view name);

/// The fifth moves that the record says were offered, whichever program wrote it. They may be
/// alike, and may lack the one that was played. What names no point of the board is left out.
[[nodiscard]] std::vector<Point> fifth_offers(const Record& record);

/// Sets the headers, but adds no move. A free opening has none.
void write_opening_headers(Record& record, const OpeningState& opening);
void erase_opening_headers(Record& record);
/// The opening as far as the headers and the main line take it. Empty if they name no rule, or if
/// they break it.
[[nodiscard]] std::optional<OpeningState> opening_of(const Record& record);

}  // namespace inarow::records
