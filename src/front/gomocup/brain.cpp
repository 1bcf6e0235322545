#include "front/gomocup/brain.hpp"

#include <ostream>
#include <thread>

#include "front/gomocup/inbox.hpp"
#include "protocol/line_splitter.hpp"

namespace inarow::gomocup {
namespace {

/// Gomocup's referee kills an engine half a second after END.
constexpr Milliseconds kGraceAtEnd{400};
/// Cutting a search that counts nodes would make a script's answers depend on the machine.
constexpr Milliseconds kRepeatableGraceAtEnd{10'000};

void read_until_end(std::streambuf& input, Inbox& inbox) {
  protocol::LineSplitter splitter;
  protocol::CommandReader reader;
  for (bool ended = false; !ended;) {
    const int byte = input.sbumpc();
    ended = byte == std::streambuf::traits_type::eof();
    const auto line = ended ? splitter.finish() : splitter.add(static_cast<char>(byte));
    if (!line) continue;
    for (protocol::Command& command : reader.read(*line)) {
      ended |= command.verb == protocol::Verb::kEnd;
      inbox.post(std::move(command), Clock::now());
    }
  }
  inbox.close(Clock::now());
}

}  // namespace

void run_brain(std::streambuf& input, std::ostream& output, MoveSource& source,
               const Defaults& defaults) {
  Inbox inbox;
  const auto write_line = [&](const std::string& line) {
    // One write for each line: qpiskvork does not join partial reads.
    if (!inbox.is_abandoned()) output << line + '\n' << std::flush;
  };
  Session session(source, write_line, defaults);
  const std::jthread reader([&] { read_until_end(input, inbox); });
  while (true) {
    const Request request =
        inbox.take(session.settings().is_repeatable() ? kRepeatableGraceAtEnd : kGraceAtEnd);
    if (request.command.verb == protocol::Verb::kEnd) return;
    try {
      session.handle(request);
    } catch (const std::exception& error) {
      write_line(std::string("ERROR ") + error.what());
    }
  }
}

}  // namespace inarow::gomocup
