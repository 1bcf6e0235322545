#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "base/utf8.hpp"
#include "protocol/line_splitter.hpp"
#include "protocol/reply.hpp"
#include "support/gomocup.hpp"

namespace inarow {
namespace {

void require(bool holds, std::string_view promise) {
  if (holds) return;
  std::cerr << "Broken: " << promise << '\n';
  std::abort();
}

/// The line goes to both ends of the pipe: to a session with no real search, and to a manager.
void hear(test::Conversation& conversation, const std::string& line) {
  for (const std::string& reply : conversation.say(line)) {
    require(!reply.empty() && printable(reply) == reply, "a reply is one safe line");
  }
  std::ignore = protocol::read_reply(line);
}

}  // namespace
}  // namespace inarow

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace inarow;
  test::Conversation conversation;
  protocol::LineSplitter splitter;
  for (std::size_t i = 0; i < size; ++i) {
    if (const auto line = splitter.add(static_cast<char>(data[i]))) hear(conversation, *line);
  }
  if (const auto line = splitter.finish()) hear(conversation, *line);
  // The quote closes a comment or is taken as a file name, and DONE closes any open block.
  conversation.say("\"\nDONE");
  require(conversation.say("START 15") == std::vector<std::string>{"OK"}, "a new game can start");
  return 0;
}
