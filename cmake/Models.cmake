# Compiles models/ into the library: src/machine/embed reads each target's files and writes them as C.

file(GLOB embed_sources CONFIGURE_DEPENDS src/machine/embed/*.c)
add_executable(bbsched_embed ${embed_sources})
target_link_libraries(bbsched_embed PRIVATE bbsched_model_reader)

file(GLOB descriptions CONFIGURE_DEPENDS models/*/target.yaml)
# A target that shares another's instruction set is compiled in with that one.
foreach(description ${descriptions})
  file(STRINGS ${description} shares REGEX "^Shares: " LIMIT_INPUT 1000)
  if(shares)
    string(REPLACE "Shares: " "" target "${shares}")
    get_filename_component(folder ${description} DIRECTORY)
    file(GLOB relative_of_${target} CONFIGURE_DEPENDS ${folder}/*.yaml)
    list(REMOVE_ITEM descriptions ${description})
  endif()
endforeach()

foreach(description ${descriptions})
  get_filename_component(folder ${description} DIRECTORY)
  get_filename_component(target ${folder} NAME)
  set(tables ${PROJECT_BINARY_DIR}/models_${target}.c)
  file(GLOB models CONFIGURE_DEPENDS ${folder}/*.yaml)
  list(REMOVE_ITEM models ${description})
  list(APPEND models ${relative_of_${target}})
  add_custom_command(
    OUTPUT ${tables}
    COMMAND bbsched_embed ${tables} ${description} ${models}
    DEPENDS bbsched_embed ${description} ${models}
    COMMENT "Embedding models/${target}"
    VERBATIM)
  # A table is one string, which is longer than C obliges a compiler to take.
  set_source_files_properties(${tables} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(bbsched_core PRIVATE ${tables})
endforeach()

# A file at the top of models/ is a course's machine. It is short, so it is compiled in as text.
file(GLOB machines CONFIGURE_DEPENDS models/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${machines})
set(rows "")
foreach(machine ${machines})
  get_filename_component(name ${machine} NAME_WE)
  file(SIZE ${machine} size)
  file(READ ${machine} digits HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${digits}")
  string(APPEND rows "    {\"${name}\", (const char[]){${bytes}0}, .size = ${size}},\n")
endforeach()
file(CONFIGURE OUTPUT course_machines.c CONTENT
  "#include \"machine/load/load.h\"\n\nconst Source course_machines[] = {\n${rows}    {0}};\n")
target_sources(bbsched_core PRIVATE ${PROJECT_BINARY_DIR}/course_machines.c)
