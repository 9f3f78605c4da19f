assay_test_suite(presentation assay_cli)
add_dependencies(presentation_tests assay assay-check)
