# bbsched::bbsched, the library that clients link.
#
# A client may have its own `simulate` or `arena_alloc`, so every global symbol of the library must
# start with bbsched_. Linkers differ in how they hide symbols, but every compiler can rename them.
# So the library is bbsched_core's source compiled again, under a header of lines such as
#
#     #define arena_alloc bbsched__arena_alloc
#
# The program and the tests link bbsched_core, so a debugger shows the names that the source has.
# Included, this adds the library. The step that writes the header runs this file again, as a script.

if(CMAKE_SCRIPT_MODE_FILE)
  # Each line of `nm -P` is a name and a kind, where U is undefined. macOS puts _ before a name.
  execute_process(COMMAND ${NM} -g -P ${ARCHIVE} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "\n_?[A-Za-z][A-Za-z0-9_]* [A-TV-Z] " names "\n${symbols}")
  list(TRANSFORM names REPLACE "\n_?([^ ]+) . " "\\1")
  list(FILTER names EXCLUDE REGEX "^bbsched_")
  list(SORT names)
  list(TRANSFORM names REPLACE ".+" "#define \\0 bbsched__\\0\n")
  list(JOIN names "" text)
  file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "${text}") # leaves it alone if the text is the same
  return()
endif()

set(prefixes ${PROJECT_BINARY_DIR}/prefixes.h)
add_custom_command(
  OUTPUT ${prefixes}
  COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DARCHIVE=$<TARGET_FILE:bbsched_core>
          -DOUTPUT=${prefixes} -P ${CMAKE_CURRENT_LIST_FILE}
  DEPENDS bbsched_core ${CMAKE_CURRENT_LIST_FILE}
  COMMENT "Listing the library's own symbols"
  VERBATIM)

get_target_property(core_sources bbsched_core SOURCES)
add_library(bbsched_library STATIC ${model_reader_sources} ${core_sources} ${prefixes})
add_library(bbsched::bbsched ALIAS bbsched_library)
add_dependencies(bbsched_library bbsched_core)
set_target_properties(bbsched_library PROPERTIES
  OUTPUT_NAME bbsched EXPORT_NAME bbsched
  POSITION_INDEPENDENT_CODE ON) # it may end up in a client's shared library
target_compile_options(bbsched_library PRIVATE
  -include ${prefixes} $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_include_directories(bbsched_library
  PRIVATE src PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
# Once it is installed, packaging/bbschedConfig.cmake finds the other libraries.
target_link_libraries(bbsched_library INTERFACE
  "$<BUILD_INTERFACE:${YAML_LIBRARY};${JANSSON_LIBRARY}>" -pthread)
