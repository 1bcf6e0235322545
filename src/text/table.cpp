#include "text/table.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace inarow::text {

TableRow table_heading(Language language, std::initializer_list<Message> titles) {
  TableRow row;
  for (const Message& title : titles) row.push_back(say(language, title));
  return row;
}

std::vector<std::string> aligned_rows(const std::vector<TableRow>& rows) {
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < rows.front().size(); ++column) {
    int widest = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
      widest = std::max(widest, display_width(rows[i][column]));
    }
    if (widest == 0 && rows.size() > 1) continue;
    widest = std::max(widest, display_width(rows.front()[column]));
    for (std::size_t i = 0; i < rows.size(); ++i)
      lines[i] += pad_right(rows[i][column], widest + 2);
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return lines;
}

}  // namespace inarow::text
