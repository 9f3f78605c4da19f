assay_test_suite(scales assay_checker assay_cli)
add_dependencies(scales_tests assay assay-check)
set_tests_properties(scales PROPERTIES COST 1000)  # the longest, so it starts first
