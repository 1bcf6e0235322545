#include "os/host.hpp"

#include <emscripten/em_js.h>

#include "os/stop_poll.hpp"

namespace {

enum HostFailure { kMissing = -1, kFull = -2, kRefused = -3 };

/// What a signal handler is elsewhere.
thread_local std::stop_source* polled_stop = nullptr;

}  // namespace

// Gives the length of the reply or a HostFailure. Bytes are copied out, since the memory may be
// shared, and may move when it grows.
// clang-format off
EM_JS(int, call_host, (const char* name, const char* subject, const char* data, int size), {
  let reply;
  const serve = Module.host[UTF8ToString(name)];
  const values = [UTF8ToString(subject), new Uint8Array(wasmMemory.buffer, data, size).slice()];
  try {
    reply = serve(...values);
  } catch (error) {
    return error.name == "QuotaExceededError" ? -2 : -3;
  }
  if (reply === null) return -1;
  Module.reply = reply instanceof Uint8Array ? reply : new TextEncoder().encode(reply);
  return Module.reply.length;
});

EM_JS(void, take_host_reply, (char* into), {
  new Uint8Array(wasmMemory.buffer).set(Module.reply, into);
  Module.reply = null;
});
// clang-format on
EM_JS_DEPS(host, "$UTF8ToString");

namespace inarow::os {

Result<std::string, std::error_code> ask_host(std::string_view function, std::string_view subject,
                                              std::string_view data) {
  const int length = call_host(std::string(function).c_str(), std::string(subject).c_str(),
                               data.data(), static_cast<int>(data.size()));
  if (length == kMissing) return failure(make_error_code(std::errc::no_such_file_or_directory));
  if (length == kFull) return failure(make_error_code(std::errc::no_space_on_device));
  if (length == kRefused) return failure(make_error_code(std::errc::permission_denied));
  std::string reply(length, '\0');
  take_host_reply(reply.data());
  return reply;
}

HostStop::HostStop() { polled_stop = &source_; }

HostStop::~HostStop() { polled_stop = nullptr; }

void poll_for_stop() {
  if (polled_stop != nullptr && !ask_host("wanted")) polled_stop->request_stop();
}

}  // namespace inarow::os
