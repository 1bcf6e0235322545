# A project of its own: copy this folder to start yours.
cmake_minimum_required(VERSION 3.25)
project(inarow_examples CXX)

find_package(inarow REQUIRED)

add_executable(game-loop game_loop.cpp)
target_link_libraries(game-loop PRIVATE inarow::inarow)

# Managers know a Gomocup bot by the pbrain- in its name.
add_executable(pbrain-starter starter_bot.cpp)
target_link_libraries(pbrain-starter PRIVATE inarow::inarow)
