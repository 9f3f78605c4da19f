cmake_minimum_required(VERSION 3.22)
project(assay VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Exhaustive strategy search for counterfeit-coin balance puzzles")

option(BUILD_TESTING "Build the tests" ON)
option(ASSAY_ASSERTS "Keep the asserts in a release build" OFF)
option(ASSAY_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE -O2)
if(NOT ASSAY_ASSERTS)
  string(APPEND CMAKE_CXX_FLAGS_RELEASE " -DNDEBUG")
endif()
# The libraries also go into the Python module.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-fno-semantic-interposition -fvisibility-inlines-hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Most of the time of a small file goes to the headers that all files share.
option(CMAKE_UNITY_BUILD "Compile many files at a time" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "How many; 0 is all of a library")
# Or Make would compile each static library only after those that it links to.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion
                    $<$<BOOL:${ASSAY_WERROR}>:-Werror>)
# GCC takes the files of a unity build for headers, and so warns about their private types.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# It also spends a tenth of its time on them collecting garbage, unless it may start later.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=600000>)

include(GNUInstallDirs)
find_package(TBB REQUIRED)
find_package(fmt REQUIRED)

add_subdirectory(engine)
add_subdirectory(search)
add_subdirectory(tools)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
