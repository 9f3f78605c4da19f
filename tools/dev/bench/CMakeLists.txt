# The baselines and the helpers of the benchmarks. None is installed.
add_executable(trisect trisect.cpp)
add_executable(listed-baseline listed.cpp)
add_subdirectory(plans)
add_subdirectory(checker)
