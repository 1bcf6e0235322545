#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "text/message.hpp"

namespace inarow::text {

using TableRow = std::vector<std::string>;

[[nodiscard]] TableRow table_heading(Language language, std::initializer_list<Message> titles);
/// One line for each row, of which there is at least one. A column that is empty below its heading
/// is left out.
[[nodiscard]] std::vector<std::string> aligned_rows(const std::vector<TableRow>& rows);

}  // namespace inarow::text
