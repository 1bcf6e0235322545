#pragma once

namespace inarow::os {

/// Long computations call this before they look at their stop token. A browser's worker gets no
/// signals and no messages while it computes, so only by asking can it learn that it should stop.
void poll_for_stop();

}  // namespace inarow::os
