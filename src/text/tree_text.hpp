#pragma once

#include <string>

#include "play/study_store.hpp"
#include "play/tree_view.hpp"
#include "records/renlib_writer.hpp"
#include "text/coaching_text.hpp"

// The words for trees of variations, studies and their drill.
namespace inarow::text {

/// What goes into the tree with a line that is kept; `index` as in Analyst::line_to_keep.
[[nodiscard]] std::string kept_line_comment(Language language, const play::AnalysisView& view,
                                            int index);
/// "3. i9", or what a node without a move is for.
[[nodiscard]] std::string node_name(Language language, const RuleSet& rules,
                                    const tree::OutlineNode& node);
/// Whether the tree is saved, and if not why. Empty while there is nothing to lose.
[[nodiscard]] std::string keeping_text(Language language, const play::TreeView& view);
/// "Renju 15x15 · 120 moves"
[[nodiscard]] std::string study_summary(Language language, const play::StudyNote& note);

[[nodiscard]] Caption caption(Language language, const play::DrillView& view);
/// "Right: 4 · missed: 1 · to come back: 1"
[[nodiscard]] std::string drill_tally(Language language, const tree::DrillState& state);

[[nodiscard]] std::string describe(Language language, const records::LibRefusal& refusal);
[[nodiscard]] std::string describe(Language language, records::LibLoss loss);

inline constexpr Message kNoStudies =
    tr("No studies yet. Open a record or an analysis, and keep it as a study.");

}  // namespace inarow::text
