# bbsched::bbsched, the library that clients link, the command line among them.
#
# It is bbsched_core joined into one object, in which only the bbsched_* symbols stay global. So a
# client may have its own `simulate` or `arena_alloc`, and cannot call ours.

set(object ${PROJECT_BINARY_DIR}/bbsched.o)
add_custom_command(
  OUTPUT ${object}
  COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:bbsched_core> -o ${object}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=bbsched_* ${object}
  DEPENDS bbsched_core
  COMMENT "Hiding the library's own symbols"
  VERBATIM)

add_library(bbsched_library STATIC ${object})
add_library(bbsched::bbsched ALIAS bbsched_library)
set_target_properties(bbsched_library PROPERTIES
  OUTPUT_NAME bbsched EXPORT_NAME bbsched LINKER_LANGUAGE C)
target_include_directories(bbsched_library INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(bbsched_library INTERFACE
  "$<BUILD_INTERFACE:${YAML_LIBRARY};${JANSSON_LIBRARY}>"
  "$<INSTALL_INTERFACE:yaml;jansson>" -pthread)
