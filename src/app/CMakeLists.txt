inarow_library(
  USES front/console front/terminal front/web front/gomocup lab/match lab/puzzles lab/train
  LINKS nlohmann_json::nlohmann_json)

add_executable(inarow main.cpp)
target_link_libraries(inarow PRIVATE inarow_app)

# Managers charge start-up to the first move, so the engine alone is a program of its own.
add_executable(pbrain-inarow brain_main.cpp)
target_link_libraries(pbrain-inarow PRIVATE inarow_front_gomocup)
