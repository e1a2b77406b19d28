# Builds against an installed bbsched: cmake -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.21)
project(client LANGUAGES C)

find_package(bbsched REQUIRED)
add_executable(client client.c)
target_link_libraries(client PRIVATE bbsched::bbsched)
