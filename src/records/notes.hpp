#pragma once

#include <string_view>

#include "records/record.hpp"

// What a review writes into a record. Each piece can be told from a person's, so that the next
// review can replace it; docs/records.md says how.
namespace inarow::records {

/// `text` is one line. A variation whose first move has a note is the review's too.
void add_note(Record& record, NodeId node, std::string_view text);
/// Neither changes a mark that is there already.
void note_bad_move(Record& record, NodeId node, bool is_very_bad);
void note_stone(Record& record, NodeId node, Point stone);

/// A variation stays if a person has added anything to it.
[[nodiscard]] Record without_notes(const Record& record);

}  // namespace inarow::records
