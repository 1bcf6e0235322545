# What `cmake --install` and `cpack -G DEB` deliver.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The man pages and completions are written from the program's own table of commands.
add_executable(describe-commands main.cpp man_page.cpp completion.cpp)
target_link_libraries(describe-commands PRIVATE inarow_app)
set_target_properties(describe-commands PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

function(inarow_describe kind destination)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/inarow.${kind})
  add_custom_command(OUTPUT ${file} COMMAND describe-commands ${kind} ${file}
    DEPENDS describe-commands)
  add_custom_target(describe-${kind} ALL DEPENDS ${file})
  foreach(name IN LISTS ARGN)
    install(FILES ${file} DESTINATION ${destination} RENAME ${name})
  endforeach()
endfunction()
inarow_describe(man-en ${CMAKE_INSTALL_MANDIR}/man6 inarow.6 pbrain-inarow.6)
get_target_property(languages inarow_i18n INAROW_LANGUAGES)
foreach(language IN LISTS languages)
  string(REPLACE "-" "_" locale ${language})
  string(REGEX REPLACE "^zh$" zh_CN locale ${locale})
  inarow_describe(man-${language} ${CMAKE_INSTALL_MANDIR}/${locale}/man6 inarow.6 pbrain-inarow.6)
endforeach()
inarow_describe(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions inarow)
inarow_describe(fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d inarow.fish)
# Debian's zsh looks in the first under /usr, and in the second under /usr/local.
inarow_describe(zsh ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions _inarow)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/inarow.zsh
  DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _inarow)

install(TARGETS inarow pbrain-inarow)
# Debian looks for the licence under this name.
install(FILES ../LICENSE TYPE DOC RENAME copyright)
install(FILES ../LICENSE ../README.md ../README.zh.md TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC)

set(config ${CMAKE_INSTALL_LIBDIR}/cmake/inarow)
install(TARGETS inarow_api EXPORT inarow FILE_SET HEADERS)
install(EXPORT inarow NAMESPACE inarow:: FILE inarow-config.cmake DESTINATION ${config})
write_basic_package_version_file(inarow-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/inarow-config-version.cmake DESTINATION ${config})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The inarow project")
set(CPACK_PACKAGE_DESCRIPTION
  "Play against the computer or a friend, in the terminal or the browser, in
five languages. Includes a Gomocup engine and a C++ library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
include(CPack)
