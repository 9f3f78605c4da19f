# Draws the puzzles of the benchmark as the tests draw theirs. It is not installed.
set(support ${PROJECT_SOURCE_DIR}/tests/support)
add_executable(draw-puzzles draw.cpp ${support}/random_rules.cpp ${support}/oracle.cpp
                            ${support}/oracle_search.cpp)
set_target_properties(draw-puzzles PROPERTIES UNITY_BUILD OFF)
target_link_libraries(draw-puzzles PRIVATE assay_engine fmt::fmt)
