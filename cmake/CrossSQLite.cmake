# SQLite for another system. Its own makefile writes the parser and joins the sources into one file.

# What we do not use takes long to compile, and is a large part of the site's download.
set(omitted ALTERTABLE ANALYZE AUTHORIZATION COMPLETE CTE DATETIME_FUNCS DECLTYPE DEPRECATED
  DESERIALIZE EXPLAIN FOREIGN_KEY GET_TABLE INCRBLOB INTEGRITY_CHECK JSON LOAD_EXTENSION
  PROGRESS_CALLBACK SHARED_CACHE TRACE UTF16 VIRTUALTABLE WAL WINDOWFUNC)
list(TRANSFORM omitted PREPEND -DSQLITE_OMIT_)
list(JOIN omitted " " parser_options)

set(sqlite ${PROJECT_BINARY_DIR}/sqlite)
file(MAKE_DIRECTORY ${sqlite})
add_custom_command(OUTPUT ${sqlite}/sqlite3.c ${sqlite}/sqlite3.h WORKING_DIRECTORY ${sqlite}
  COMMAND make --silent --always-make -f ${INAROW_SOURCES}/sqlite3/Makefile.linux-gcc
    TOP=${INAROW_SOURCES}/sqlite3 "BCC=gcc -w" "OPTS=${parser_options}" sqlite3.c > make.log
  VERBATIM)
add_library(sqlite STATIC ${sqlite}/sqlite3.c)
target_include_directories(sqlite SYSTEM PUBLIC ${sqlite})
target_compile_options(sqlite PRIVATE -w ${omitted} -DSQLITE_DEFAULT_MEMSTATUS=0
  -DSQLITE_TEMP_STORE=3 -DSQLITE_UNTESTABLE)
if(EMSCRIPTEN)
  # Its files are those of src/front/browser/database_files.cpp.
  target_compile_options(sqlite PRIVATE -Oz -DSQLITE_OS_OTHER=1 -DSQLITE_THREADSAFE=0)
endif()
add_library(SQLite::SQLite3 ALIAS sqlite)
