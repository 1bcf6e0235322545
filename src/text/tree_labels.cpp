#include "text/tree_text.hpp"
#include "text/web_text.hpp"

namespace inarow::text {
namespace {

constexpr PageLabel kTreeLabels[] = {
    {"tree", tr("Variations")},
    {"previous_branch", tr("Previous branch")},
    {"next_branch", tr("Next branch")},
    {"rotate", tr("Rotate")},
    {"mirror", tr("Mirror")},
    {"promote", tr("Make main line")},
    {"delete_branch", tr("Delete branch")},
    {"undo_edit", tr("Undo the edit")},
    {"redo_edit", tr("Redo the edit")},
    {"comment", tr("Comment")},
    {"commented", tr("has a comment")},
    {"elsewhere", tr("from another order of moves, or another orientation")},
    {"sign_label", tr("Label a point")},
    {"sign_triangle", tr("Mark with a triangle")},
    {"sign_square", tr("Mark with a square")},
    {"sign_circle", tr("Mark with a circle")},
    {"sign_cross", tr("Mark with a cross")},
    {"label_text", tr("Text of the label")},
    {"sign_about", tr("Click a point to mark it, and again to clear it.")},
    {"keep_line", tr("Keep this line")},
    {"keep_line_of", tr("Keep the line of {point}")},
    {"keep_study", tr("Keep as a study")},
    {"rename_study", tr("Rename")},
    {"save_again", tr("Save again")},
    {"study_name", tr("Name of the study")},
    {"save", tr("Save")},
    {"studies", tr("Studies")},
    {"studies_about", tr("Your repertoire: trees of variations, to edit and to drill")},
    {"no_studies", kNoStudies},
    {"new_renju_study", tr("Begin one in renju")},
    {"new_standard_study", tr("Begin one in standard gomoku")},
    {"delete_study", tr("Delete")},
    {"delete_for_good", tr("Delete for good")},
    {"drill", tr("Drill")},
    {"drill_as", tr("Drill as {side}")},
    {"next_line", tr("Next line")},
    {"download_lib", tr("RenLib library")},
    {"lib_charset", tr("Charset of the library")},
};

}  // namespace

std::span<const PageLabel> tree_labels() { return kTreeLabels; }

}  // namespace inarow::text
