inarow_library(WITHOUT database_files.cpp USES base os rules play text session front/json)

if(EMSCRIPTEN)
  inarow_module(session session_main.cpp EXPORTS open handle update serial show)
  inarow_module(thinker thinker_main.cpp EXPORTS open think)
  inarow_module(thinker-threads thinker_main.cpp THREADS EXPORTS open think)
  target_sources(session PRIVATE database_files.cpp)
  target_link_libraries(session PRIVATE nlohmann_json::nlohmann_json SQLite::SQLite3)
elseif(INAROW_TESTS AND NOT WIN32)
  # Compiling them here keeps them linted and in step.
  add_library(browser_modules OBJECT session_main.cpp thinker_main.cpp database_files.cpp)
  set_target_properties(browser_modules PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(browser_modules PRIVATE inarow_front_browser nlohmann_json::nlohmann_json
    SQLite::SQLite3)
endif()
