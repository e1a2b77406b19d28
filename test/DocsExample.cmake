# Builds the program that docs/library.md shows, and holds it to the output shown there.
set(page ${PROJECT_SOURCE_DIR}/docs/library.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
foreach(name example.c example.txt)
  if(NOT text MATCHES "<!-- file: ${name} -->\n+```[a-z]*\n([^`]*)```")
    message(FATAL_ERROR "${page} has no code block marked as ${name}")
  endif()
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name}.new "${CMAKE_MATCH_1}")
  configure_file(${CMAKE_CURRENT_BINARY_DIR}/${name}.new ${name} COPYONLY)
endforeach()

add_executable(docs_example ${CMAKE_CURRENT_BINARY_DIR}/example.c)
target_link_libraries(docs_example PRIVATE bbsched_core)
add_dependencies(bbsched_tests docs_example)
add_test(NAME docs_example WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND sh -c "output=$(\"$0\") && echo \"$output\" | diff \"$1\" -"
          $<TARGET_FILE:docs_example> ${CMAKE_CURRENT_BINARY_DIR}/example.txt)
