file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(assay_search STATIC ${sources})
add_library(assay::search ALIAS assay_search)
target_include_directories(assay_search PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(assay_search PUBLIC assay_engine PRIVATE TBB::tbb fmt::fmt)
# Fused arithmetic would steer the climbs differently on different processors.
target_compile_options(assay_search PRIVATE -ffp-contract=off)
# The only file that needs oneTBB stays apart, so that a program can link its own in its place.
set_source_files_properties(runtime/threads.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

include(${CMAKE_CURRENT_SOURCE_DIR}/build_id.cmake)
assay_add_build_id(assay_search)
