assay_test_suite(web assay_web)

# The exported pages, in Chromium. tools/web/test adds the solver page and the other browsers.
# Debian's own Python is the one that sees python3-selenium.
add_test(NAME browser COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/player_test.py)
# Ubuntu has no package of Chromium. There CTest lists this test as not run.
find_program(CHROMIUM chromium NO_CACHE)
set_tests_properties(browser PROPERTIES LABELS script TIMEOUT 300 DISABLED $<NOT:$<BOOL:${CHROMIUM}>>
                     ENVIRONMENT ASSAY_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
