# Programs of other people, which ../check builds against the installed package.
cmake_minimum_required(VERSION 3.22)
project(users LANGUAGES CXX)

find_package(assay REQUIRED)
add_executable(release_0_1 release_0_1.cpp)
add_executable(own_folders own_folders.cpp)
target_link_libraries(release_0_1 PRIVATE assay::search)
target_link_libraries(own_folders PRIVATE assay::search)

# This user has a file of their own by the name of each header of ours.
get_target_property(ours assay::engine INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE headers RELATIVE ${ours} ${ours}/engine/* ${ours}/search/*)
foreach(header IN LISTS headers)
  file(WRITE ${PROJECT_BINARY_DIR}/own/${header} "#define OWN_HEADER_INCLUDED\n")
endforeach()
target_include_directories(own_folders BEFORE PRIVATE ${PROJECT_BINARY_DIR}/own)
