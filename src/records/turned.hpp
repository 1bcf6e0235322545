#pragma once

#include "records/record.hpp"
#include "rules/symmetry.hpp"

namespace inarow::records {

/// With its moves, set-up stones, marks, labels and offered fifth moves. Comments stay as written.
[[nodiscard]] Record turned(Record record, Symmetry symmetry);

}  // namespace inarow::records
