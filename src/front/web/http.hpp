#pragma once

#include <cstddef>
#include <map>
#include <string>

// Requests and responses as plain values, so that only server.cpp knows the HTTP library.
namespace inarow::web {

inline constexpr std::size_t kMaxBodyMegabytes = 8;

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

}  // namespace inarow::web
