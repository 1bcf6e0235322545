#include "records/problem.hpp"

#include "base/utf8.hpp"

namespace inarow::records {

std::string excerpt_of(std::string_view text) {
  constexpr int kMostCharacters = 32;
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  std::string_view rest = line;
  for (int taken = 0; taken < kMostCharacters && !rest.empty(); ++taken) take_character(rest);
  return printable(line.substr(0, line.size() - rest.size())) + (rest.empty() ? "" : "...");
}

}  // namespace inarow::records
