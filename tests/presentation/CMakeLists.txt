assay_test_suite(presentation assay_cli)
add_dependencies(presentation_tests assay assay-check)

# Debian's own Python is the one that sees python3-selenium.
add_test(NAME browser COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/browser_test.py
                              $<TARGET_FILE:assay>)
set_tests_properties(browser PROPERTIES LABELS script TIMEOUT 300)
