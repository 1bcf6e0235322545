#pragma once

#include <span>
#include <string_view>

#include "text/message.hpp"

namespace inarow::text {

struct PageLabel {
  std::string_view id;
  Message message;
};

/// The fixed words of the browser page, which fills in their placeholders itself.
[[nodiscard]] std::span<const PageLabel> page_labels();

}  // namespace inarow::text
