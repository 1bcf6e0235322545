#pragma once

#ifdef _MSC_VER
#include <xmmintrin.h>
#endif

namespace inarow {

/// Starts to bring that memory into the cache.
inline void prefetch_memory(const void* address) {
#ifdef __wasm__
  // There is no such instruction, but the processor runs ahead of a load whose value nobody needs.
  static_cast<void>(*static_cast<const volatile char*>(address));
#elif defined(_MSC_VER)
  _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#else
  __builtin_prefetch(address);
#endif
}

}  // namespace inarow
