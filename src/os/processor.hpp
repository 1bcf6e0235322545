#pragma once

namespace inarow::os {

// What an x86 processor, and the system on it, can run. False on any other processor.
[[nodiscard]] bool has_ssse3();
/// With BMI2 and FMA, which code compiled for it may use too.
[[nodiscard]] bool has_avx2();
/// With all of has_avx2, and VL, BW, VBMI, VBMI2 and VNNI: from Ice Lake and Zen 4 on.
[[nodiscard]] bool has_avx512();

}  // namespace inarow::os
