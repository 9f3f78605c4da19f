file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
# Listed games, other scales and the count of solutions each compile as a unit of their own, beside the rest.
file(GLOB scales CONFIGURE_DEPENDS scales/*.cpp)
file(GLOB games CONFIGURE_DEPENDS games/*.cpp)
file(GLOB solutions CONFIGURE_DEPENDS solutions/*.cpp)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP coins)
set_source_files_properties(${games} PROPERTIES UNITY_GROUP games)
set_source_files_properties(${scales} PROPERTIES UNITY_GROUP scales)
set_source_files_properties(${solutions} PROPERTIES UNITY_GROUP solutions)
add_library(assay_search STATIC ${sources})
set_target_properties(assay_search PROPERTIES UNITY_BUILD_MODE GROUP)
add_library(assay::search ALIAS assay_search)
target_include_directories(assay_search PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
find_library(NAUTY_LIBRARY nauty REQUIRED)
target_link_libraries(assay_search PUBLIC assay_engine PRIVATE TBB::tbb fmt::fmt ${NAUTY_LIBRARY})
# Fused arithmetic would steer the climbs differently on different processors.
target_compile_options(assay_search PRIVATE -ffp-contract=off)
# The only files that need oneTBB and nauty stay apart, so that a program can link its own in their place.
set_source_files_properties(runtime/threads.cpp games/automorphisms.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

include(${CMAKE_CURRENT_SOURCE_DIR}/build_id.cmake)
assay_add_build_id(assay_search)
