# The program uses every other folder.
file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
  ../*/CMakeLists.txt ../*/*/CMakeLists.txt)
list(TRANSFORM lists REPLACE "/CMakeLists.txt" "" OUTPUT_VARIABLE folders)
list(REMOVE_ITEM folders app)
inarow_library(USES ${folders} LINKS nlohmann_json::nlohmann_json)

# commands/NAME.cpp defines `Command NAME_command()`.
file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/commands commands/*.cpp)
list(TRANSFORM commands REPLACE "\\.cpp" "_command()")
list(JOIN commands ", " calls)
list(TRANSFORM commands REPLACE "(.+)" "Command \\1@END@")
list(JOIN commands "\n" declarations)
set(END ";")
string(CONFIGURE "${declarations}" declarations)
file(CONFIGURE OUTPUT commands.cpp CONTENT [[#include "app/command.hpp"
namespace inarow::app {
@declarations@
std::vector<Command> all_commands() { return {@calls@}; }
}
]])
target_sources(inarow_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/commands.cpp)

add_executable(inarow main.cpp)
target_link_libraries(inarow PRIVATE inarow_app)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/brain_main.cpp)
  add_executable(pbrain-inarow brain_main.cpp)
  target_link_libraries(pbrain-inarow PRIVATE inarow_front_gomocup)
else()
  add_executable(pbrain-inarow main.cpp)
  target_link_libraries(pbrain-inarow PRIVATE inarow_app)
endif()
