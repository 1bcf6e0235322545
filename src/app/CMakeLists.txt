if(NOT INAROW_WEB)
  set(left_out commands/web.cpp)
endif()
inarow_library(WITHOUT ${left_out}
  USES base os rules records collection engine opponents coach play session text
    front/console front/terminal front/web front/gomocup
    lab/check lab/match lab/train lab/puzzles
  LINKS nlohmann_json::nlohmann_json)
target_compile_definitions(inarow_app PUBLIC
  INAROW_TERMINAL=$<BOOL:${INAROW_TERMINAL}> INAROW_WEB=$<BOOL:${INAROW_WEB}>)

add_executable(inarow main.cpp)
target_link_libraries(inarow PRIVATE inarow_app)

# Managers charge start-up to the first move, so the engine alone is a program of its own.
add_executable(pbrain-inarow brain_main.cpp)
target_link_libraries(pbrain-inarow PRIVATE inarow_os inarow_front_gomocup)
