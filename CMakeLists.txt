cmake_minimum_required(VERSION 3.21)
project(bbsched VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Schedules basic blocks as LLVM's MachineScheduler does")

option(BBSCHED_TESTS "Build the tests, which need CUnit" OFF)
option(BBSCHED_WERROR "Treat warnings as errors" OFF)
set(BBSCHED_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Threads REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${BBSCHED_WERROR}>:-Werror>)
if(BBSCHED_SANITIZE)
  add_compile_definitions(BBSCHED_CHECKED)
  add_compile_options(-g -fsanitize=${BBSCHED_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${BBSCHED_SANITIZE})
endif()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/(cli|embed)/[^/]*$")
add_library(bbsched_core STATIC ${library_sources})
target_include_directories(bbsched_core PUBLIC include src)
target_link_libraries(bbsched_core PUBLIC ${YAML_LIBRARY} ${JANSSON_LIBRARY} Threads::Threads)

# Each adds generated sources to the library.
include(cmake/Models.cmake OPTIONAL)
include(cmake/Page.cmake OPTIONAL)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
if(cli_sources)
  add_executable(bbsched ${cli_sources})
  target_link_libraries(bbsched PRIVATE bbsched_core)
endif()

if(BBSCHED_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
