# Each program's icon, version and manifest. scripts/build-windows.sh puts the zip together.
enable_language(RC)
foreach(program inarow pbrain-inarow)
  configure_file(resources.rc.in ${program}.rc @ONLY)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endforeach()
