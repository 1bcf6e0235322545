#pragma once

#include <tl/expected.hpp>
#include <type_traits>
#include <utility>

namespace inarow {

/// A value, or why there is none. Errors are codes and data; `text` turns them into words.
template <class Value, class Error>
using Result = tl::expected<Value, Error>;

template <class Error>
[[nodiscard]] auto failure(Error&& error) {
  return tl::unexpected<std::decay_t<Error>>(std::forward<Error>(error));
}

}  // namespace inarow
