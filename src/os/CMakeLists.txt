inarow_library(USES base LINKS $<$<PLATFORM_ID:Windows>:ws2_32> $<$<PLATFORM_ID:Darwin>:iconv>)
# These need system libraries that the engine alone would otherwise load, and start later for.
set_property(SOURCE windows/shell.cpp windows/socket.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
if(MINGW)
  # See windows/narrow_paths.cpp.
  target_link_options(inarow_os INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
