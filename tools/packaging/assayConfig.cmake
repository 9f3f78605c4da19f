include(CMakeFindDependencyMacro)
find_dependency(TBB)
find_dependency(fmt)
find_package(Boost QUIET CONFIG COMPONENTS program_options)  # only assay::formats needs it

include(${CMAKE_CURRENT_LIST_DIR}/assayTargets.cmake)
