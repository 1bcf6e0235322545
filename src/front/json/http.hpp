#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "text/message.hpp"

// Requests and responses as plain values, whether HTTP or a page carries them.
namespace inarow::json {

/// As large as a record may be, but a page with no server has little memory to read it in.
inline constexpr std::size_t kMaxBodyMegabytes = sizeof(void*) > 4 ? 256 : 64;

enum class Status {
  kOk = 200,
  kBadRequest = 400,
  kForbidden = 403,
  kNotFound = 404,
  kWrongMethod = 405,
  kConflict = 409,
  kLengthRequired = 411,
  kTooLarge = 413,
  kWrongType = 415,
  kUnprocessable = 422,
  kFailed = 500,
  kStopping = 503,
};

struct Request {
  std::string method;
  std::string path;
  std::map<std::string, std::string> query;
  /// By their names in lower case.
  std::map<std::string, std::string> headers;
  std::string body;

  /// Empty if it was not sent.
  [[nodiscard]] std::string header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
  }
};

struct Response {
  Status status = Status::kOk;
  std::string type;
  std::string body;
  std::map<std::string, std::string> headers;
};

/// Words that are chosen when they are shown, so that they follow a change of language.
using Words = std::function<std::string(text::Language)>;

/// `message` with its one placeholder, `{name}`, filled in.
[[nodiscard]] inline Words words_of(const text::Message& message, std::string name = {}) {
  return [message, name = std::move(name)](text::Language language) {
    return say(language, message, {{"name", name}});
  };
}

/// Thrown by whatever finds that a request cannot be met, before anything has changed.
struct RequestError {
  Status status;
  /// For programs; the manual lists them.
  std::string code;
  Words cause;
  /// The one at fault, if any is.
  std::string field;
};

/// Throws unless the request has this method.
void check_method(const Request& request, const std::string& method);
/// Throws unless its body has this type. A form on another site cannot send those that we ask for.
void check_body_type(const Request& request, std::string_view type);
[[nodiscard]] RequestError too_large();
[[nodiscard]] RequestError not_found(const Request& request);

}  // namespace inarow::json
