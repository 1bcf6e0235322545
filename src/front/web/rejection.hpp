#pragma once

#include <functional>
#include <string>

#include "front/web/http.hpp"
#include "text/message.hpp"

namespace inarow::web {

/// Words that are chosen when they are shown, so that they follow a change of language.
using Words = std::function<std::string(text::Language)>;

/// `message` with its one placeholder, `{name}`, filled in.
[[nodiscard]] inline Words words_of(const text::Message& message, std::string name = {}) {
  return [message, name = std::move(name)](text::Language language) {
    return say(language, message, {{"name", name}});
  };
}

/// Thrown by whatever finds that a request cannot be met, before anything has changed.
struct Rejection {
  Status status;
  /// For programs; docs/web.md lists them.
  std::string code;
  Words cause;
};

}  // namespace inarow::web
