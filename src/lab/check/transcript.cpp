#include "lab/check/transcript.hpp"

#include "base/utf8.hpp"
#include "protocol/fields.hpp"

namespace inarow::check {

void Transcript::add(match::Channel channel, std::string_view text) {
  const bool is_sent = channel == match::Channel::kInput;
  lines_.push_back({channel, is_sent ? printable(text) : protocol::excerpt(text, 200)});
  received_ = is_sent ? 0 : received_ + 1;
  if (received_ <= 2 * kLinesKeptAtEachEnd) return;
  const auto dropped = lines_.end() - kLinesKeptAtEachEnd - 1;
  (dropped + 1)->omitted = dropped->omitted + 1;
  lines_.erase(dropped);
  --received_;
}

}  // namespace inarow::check
