# What a build for Windows needs, whichever compiler makes it.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX)

# As much stack as Linux gives the search. Only what is used counts as memory.
set(stack_bytes 8388608)
if(MSVC)
  add_compile_options(/utf-8 /bigobj /permissive- /Zc:preprocessor /constexpr:steps100000000)
  add_link_options(/STACK:${stack_bytes})
else()
  # g++ spills AVX registers as if the stack were aligned to 32 bytes, and on Windows it is not.
  add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  add_link_options(-static $<$<CONFIG:Release>:-s> LINKER:--stack,${stack_bytes})
endif()
