cmake_minimum_required(VERSION 3.21)

file(STRINGS include/bbsched/bbsched.h version REGEX "^#define BBSCHED_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(bbsched VERSION ${version} LANGUAGES C
        DESCRIPTION "Schedules basic blocks as LLVM's MachineScheduler does")

option(BBSCHED_TESTS "Build the tests, which need CUnit" OFF)
option(BBSCHED_INSTALL "Add the rules that install bbsched" ${PROJECT_IS_TOP_LEVEL})
option(BBSCHED_WERROR "Treat warnings as errors" OFF)
set(BBSCHED_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

find_package(Threads REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)
find_path(YAML_FOLDER yaml.h REQUIRED)
find_path(JANSSON_FOLDER jansson.h REQUIRED)
find_path(UTHASH_FOLDER uthash.h REQUIRED)

include_directories(SYSTEM ${YAML_FOLDER} ${JANSSON_FOLDER} ${UTHASH_FOLDER})
# Asked for POSIX alone, macOS hides the number of cores and the size of the terminal.
add_compile_definitions(_POSIX_C_SOURCE=200809L $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
# cmake/Library.cmake needs machine code.
add_compile_options(-fno-lto)
# gcc joins the small stores that fill a struct into wide ones, for which later loads must wait.
add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
add_compile_options($<$<PLATFORM_ID:Linux>:-fno-plt>)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion $<$<BOOL:${BBSCHED_WERROR}>:-Werror>)
if(BBSCHED_SANITIZE)
  add_compile_definitions(BBSCHED_CHECKED)
  add_compile_options(-g -fsanitize=${BBSCHED_SANITIZE} -fno-sanitize-recover=all)
  if(BBSCHED_SANITIZE MATCHES address) # with no optimisation, all the tests take twice as long
    add_compile_options(-Og)
  endif()
  add_link_options(-fsanitize=${BBSCHED_SANITIZE})
endif()

# The part of the library that reads models. The build needs it first, to embed them.
file(GLOB model_reader_sources CONFIGURE_DEPENDS
  src/base/*.c src/program/isa/*.c src/machine/model/*.c src/machine/yaml/*.c)
add_library(bbsched_model_reader OBJECT ${model_reader_sources})
target_include_directories(bbsched_model_reader PUBLIC include src)
target_link_libraries(bbsched_model_reader PUBLIC ${YAML_LIBRARY} Threads::Threads)

# The library with its symbols as the source names them, for the program and the tests.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/(cli|machine/embed)/[^/]*$")
list(REMOVE_ITEM library_sources ${model_reader_sources})
add_library(bbsched_core STATIC ${library_sources})
target_link_libraries(bbsched_core PUBLIC bbsched_model_reader ${JANSSON_LIBRARY} Threads::Threads)

# Reading and scheduling are written in short functions. At gcc's own limits on inlining, the calls
# between them take 3% of the time.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND NOT BBSCHED_SANITIZE)
  set(hot_folders base language/mir machine/model machine/target program program/ir program/isa
                  run run/result schedule/dag schedule/list schedule/mutation schedule/pressure
                  schedule/strategy schedule/timing verify)
  list(TRANSFORM hot_folders REPLACE ".+" "src/\\0/*.c")
  file(GLOB hot_sources CONFIGURE_DEPENDS ${hot_folders})
  set(limits max-inline-insns-auto=300 max-inline-insns-single=600 inline-unit-growth=200
             large-function-growth=400 large-stack-frame-growth=5000)
  list(TRANSFORM limits PREPEND --param=)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS "${limits}")
endif()

# Each adds generated sources to it.
include(cmake/Models.cmake)
include(cmake/Page.cmake)

include(cmake/Library.cmake)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(bbsched ${cli_sources})
target_link_libraries(bbsched PRIVATE bbsched_core)

# The program has its own copy of those functions, which is inlined across files too. That saves
# nearly 3% more. The linker then takes only the others from bbsched_core.
if(hot_sources AND CMAKE_BUILD_TYPE STREQUAL Release)
  file(GLOB target_sources CONFIGURE_DEPENDS src/targets/*/scheduling.c)
  target_sources(bbsched PRIVATE ${hot_sources} ${target_sources})
  target_compile_options(bbsched PRIVATE -flto)
  target_link_options(bbsched PRIVATE -flto=auto -fno-tree-slp-vectorize ${limits})
endif()

if(BBSCHED_INSTALL)
  include(cmake/Install.cmake)
endif()
if(BBSCHED_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
