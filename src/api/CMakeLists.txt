# The installed library. It is shared, so that its users need none of our dependencies.
inarow_library(SHARED USES rules opponents front/gomocup)
add_library(inarow::inarow ALIAS inarow_api)
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/inarow/*.hpp)
target_sources(inarow_api PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include
  FILES ${headers})
target_compile_features(inarow_api PUBLIC cxx_std_20)
set_target_properties(inarow_api PROPERTIES OUTPUT_NAME inarow EXPORT_NAME inarow
  VERSION ${PROJECT_VERSION} SOVERSION 0 DEFINE_SYMBOL INAROW_BUILDING_API)
