#pragma once

namespace inarow {

/// Starts to bring that memory into the cache.
inline void prefetch_memory(const void* address) {
#ifdef __wasm__
  // There is no such instruction, but the processor runs ahead of a load whose value nobody needs.
  static_cast<void>(*static_cast<const volatile char*>(address));
#else
  __builtin_prefetch(address);
#endif
}

}  // namespace inarow
