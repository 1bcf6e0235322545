inarow_library(USES base os play session front/json LINKS httplib::httplib)
set_property(SOURCE server.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

# Every file of the page is built in, and page_files() lists them.
set(page ${PROJECT_SOURCE_DIR}/web)
file(GLOB names CONFIGURE_DEPENDS RELATIVE ${page}
  ${page}/*.html ${page}/*.css ${page}/*.js ${page}/*.svg)
foreach(name IN LISTS names)
  string(MAKE_C_IDENTIFIER web_${name} function)
  inarow_embed(inarow_front_web ${function} ${page}/${name})
  string(APPEND declarations "std::string_view ${function}();\n")
  string(APPEND entries "{\"${name}\", embedded::${function}()},\n")
endforeach()
file(CONFIGURE OUTPUT embedded/page_files.cpp CONTENT [[#include "front/web/page_files.hpp"
namespace inarow::embedded {
@declarations@}
std::vector<inarow::web::PageFile> inarow::web::page_files() {
  return {@entries@};
}
]])
target_sources(inarow_front_web PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded/page_files.cpp)
