add_test(NAME layers COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py
                             ${PROJECT_SOURCE_DIR})
set_tests_properties(layers PROPERTIES LABELS script)
