assay_test_suite(scales assay_checker assay_cli)
add_dependencies(scales_tests assay assay-check)
