find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)

# The oracle, random puzzles and other things that several suites need.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC assay::search fmt::fmt GTest::gmock)
target_compile_definitions(test_support PUBLIC
  ASSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ASSAY_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# One GoogleTest program, NAME_tests, from the sources of the calling folder.
function(assay_test_suite name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gmock_main ${ARGN})
  target_compile_options(${name}_tests PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

# So that the benchmarks do not rot.
add_custom_target(benchmarks ALL DEPENDS trisect listed-baseline draw-puzzles)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
