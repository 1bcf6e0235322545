#pragma once

#include "text/language.hpp"

namespace inarow::test {

inline text::Language chinese() { return text::language_named("zh").value(); }

}  // namespace inarow::test
