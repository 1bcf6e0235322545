#include "os/processor.hpp"

#include <intrin.h>
#include <windows.h>

#include <array>

namespace inarow::os {
namespace {

enum CpuidRegister { kEbx = 1, kEcx = 2 };

bool has_cpuid_bit(int leaf, CpuidRegister place, int bit) {
  std::array<int, 4> registers{};
  __cpuidex(registers.data(), 0, 0);
  if (registers[0] < leaf) return false;
  __cpuidex(registers.data(), leaf, 0);
  return (registers[place] >> bit & 1) != 0;
}

}  // namespace

bool has_ssse3() { return has_cpuid_bit(1, kEcx, 9); }

bool has_avx2() {
  const bool avx2 = has_cpuid_bit(7, kEbx, 5);
  const bool bmi2 = has_cpuid_bit(7, kEbx, 8);
  const bool fma = has_cpuid_bit(1, kEcx, 12);
  return avx2 && bmi2 && fma && (GetEnabledXStateFeatures() & XSTATE_MASK_AVX) != 0;
}

bool has_avx512() {
  // XSTATE_MASK_AVX512, which MinGW's headers lack.
  constexpr DWORD64 kWideRegisters = 0b1110'0000;
  const bool vl = has_cpuid_bit(7, kEbx, 31);
  const bool bw = has_cpuid_bit(7, kEbx, 30);
  const bool vbmi = has_cpuid_bit(7, kEcx, 1) && has_cpuid_bit(7, kEcx, 6);
  const bool vnni = has_cpuid_bit(7, kEcx, 11);
  return has_avx2() && vl && bw && vbmi && vnni &&
         (GetEnabledXStateFeatures() & kWideRegisters) == kWideRegisters;
}

}  // namespace inarow::os
