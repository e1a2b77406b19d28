cmake_minimum_required(VERSION 3.21)
project(extract-models LANGUAGES CXX)

set(LLVM_CONFIG llvm-config-22 CACHE STRING "The llvm-config of the release to read")

function(ask_llvm variable)
  execute_process(COMMAND ${LLVM_CONFIG} ${ARGN} OUTPUT_VARIABLE words COMMAND_ERROR_IS_FATAL ANY)
  separate_arguments(words UNIX_COMMAND "${words}")
  set(${variable} ${words} PARENT_SCOPE)
endfunction()

ask_llvm(include_directory --includedir)
ask_llvm(flags --cxxflags)
ask_llvm(assertions --assertion-mode)
# The static archives keep the names of the scheduling models, as symbols.
ask_llvm(libraries --link-static --ldflags --libs aarch64 arm riscv x86 objectyaml orcjit mca)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(extract-models ${sources})
target_include_directories(extract-models SYSTEM PRIVATE ${include_directory})
target_compile_options(extract-models PRIVATE ${flags} -O1 -Wall -Wextra)
# The layout of LLVM's classes depends on NDEBUG, which --cxxflags leaves out.
target_compile_definitions(extract-models PRIVATE $<$<NOT:$<BOOL:${assertions}>>:NDEBUG>)
target_link_libraries(extract-models PRIVATE LLVMExegesisAArch64 LLVMExegesisRISCV LLVMExegesis
                      ${libraries} z zstd :libpfm.so.4)
target_link_options(extract-models PRIVATE -no-pie)
