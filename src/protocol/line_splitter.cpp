#include "protocol/line_splitter.hpp"

#include "base/strings.hpp"

namespace inarow::protocol {

std::optional<std::string> LineSplitter::add(char byte) {
  if (byte != '\n' && byte != '\r') {
    // The mark keeps a line that was cut from reading as a good one.
    if (pending_.size() <= kLongestLine) pending_ += pending_.size() < kLongestLine ? byte : '~';
    return std::nullopt;
  }
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (pending_.starts_with(kByteOrderMark)) pending_.erase(0, kByteOrderMark.size());
  std::string line(trim(pending_));
  pending_.clear();
  if (line.empty()) return std::nullopt;
  return line;
}

}  // namespace inarow::protocol
