#pragma once

namespace inarow::os {

// What an x86 processor, and the system on it, can run. False on any other processor.
[[nodiscard]] bool has_ssse3();
/// With BMI2 and FMA, which code compiled for it may use too.
[[nodiscard]] bool has_avx2();

}  // namespace inarow::os
