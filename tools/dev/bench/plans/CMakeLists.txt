# A tool for the benchmark and the tests. It is not installed, and shares no code with the solver.
add_executable(plan-cnf main.cpp encoding.cpp formula.cpp)
target_include_directories(plan-cnf PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(plan-cnf PRIVATE fmt::fmt)
