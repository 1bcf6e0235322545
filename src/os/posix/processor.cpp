#include "os/processor.hpp"

namespace inarow::os {

#if defined(__x86_64__) || defined(__i386__)
bool has_ssse3() { return __builtin_cpu_supports("ssse3"); }
bool has_avx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("fma");
}
bool has_avx512() {
  return has_avx2() && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
         __builtin_cpu_supports("avx512vnni");
}
#else
bool has_ssse3() { return false; }
bool has_avx2() { return false; }
bool has_avx512() { return false; }
#endif

}  // namespace inarow::os
