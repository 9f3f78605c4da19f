assay_test_suite(threads)

# ThreadSanitizer cannot see how the packaged oneTBB synchronises, and reports races that are none.
# So this program takes search/runtime/threads.hpp from plain threads, and no oneTBB is linked in.
add_executable(plain_threads_tests shared_state_test.cpp stand_in/threads.cpp)
target_link_libraries(plain_threads_tests PRIVATE test_support GTest::gmock_main)
target_compile_options(plain_threads_tests PRIVATE -O0)
add_test(NAME plain_threads COMMAND plain_threads_tests --gtest_brief=1)
