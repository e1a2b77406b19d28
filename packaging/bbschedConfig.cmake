# What find_package(bbsched) reads. It gives the target bbsched::bbsched.

if(TARGET bbsched::bbsched)
  return()
endif()

# They are linked by their paths, as a linker does not look in Homebrew's folder.
find_library(BBSCHED_YAML_LIBRARY yaml)
find_library(BBSCHED_JANSSON_LIBRARY jansson)
if(NOT BBSCHED_YAML_LIBRARY OR NOT BBSCHED_JANSSON_LIBRARY)
  set(bbsched_FOUND FALSE)
  set(bbsched_NOT_FOUND_MESSAGE "bbsched needs the development files of libyaml and Jansson")
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/bbschedTargets.cmake)
target_link_libraries(bbsched::bbsched INTERFACE ${BBSCHED_YAML_LIBRARY} ${BBSCHED_JANSSON_LIBRARY})
