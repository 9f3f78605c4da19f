assay_test_suite(web assay_web)

# The exported pages, in Chromium. tools/web/test adds the solver page and the other browsers.
# Debian's own Python is the one that sees python3-selenium.
add_test(NAME browser COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/player_test.py)
set_tests_properties(browser PROPERTIES LABELS script TIMEOUT 300
                     ENVIRONMENT ASSAY_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
