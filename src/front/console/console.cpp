#include "front/console/console.hpp"

#include <istream>
#include <ostream>

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow::console {

void Console::print(std::string_view line) const { out << line << '\n'; }

void Console::print(const text::Message& message,
                    std::initializer_list<text::Placeholder> values) const {
  print(say(language, message, values));
}

std::optional<std::string> Console::ask(std::string_view prompt) const {
  // A longer line is cut and marked, so that it costs no memory and means nothing by accident.
  constexpr std::size_t kLongestLine = 1 << 16;
  if (!(out << prompt << std::flush)) return std::nullopt;
  std::string line;
  for (char byte = 0; in.get(byte) && byte != '\n';) {
    if (line.size() < kLongestLine) line += byte;
  }
  if (line.size() == kLongestLine) line += '?';
  if (!echoes || !in) out << '\n';
  if (!in && line.empty()) return std::nullopt;
  return ascii_lower(trim(fold_full_width(line)));
}

}  // namespace inarow::console
