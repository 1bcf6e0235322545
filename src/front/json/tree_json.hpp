#pragma once

#include <array>
#include <string_view>

#include "front/json/fields.hpp"
#include "session/profile.hpp"
#include "session/view.hpp"

namespace inarow::json {

/// By records::SignKind.
inline constexpr std::array<std::string_view, 5> kSignCodes{"label", "triangle", "square", "circle",
                                                            "cross"};

/// Adds `tree` to the state's `game`, if the view has one.
void add_tree_json(Json& game, text::Language language, const session::View& view);
[[nodiscard]] Json study_json(text::Language language, const play::DrillView& view);
/// Every study, and the files that cannot be read.
[[nodiscard]] Json studies_json(const session::Profile& profile);

}  // namespace inarow::json
