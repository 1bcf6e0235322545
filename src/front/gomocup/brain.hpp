#pragma once

#include <iosfwd>

#include "front/gomocup/session.hpp"

namespace inarow::gomocup {

/// Speaks the protocol until END or the end of `input`, which is read during searches too.
void run_brain(std::streambuf& input, std::ostream& output, MoveSource& source,
               const Defaults& defaults = {});

}  // namespace inarow::gomocup
