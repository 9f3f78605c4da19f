assay_test_suite(games assay_checker assay_cli)
add_dependencies(games_tests assay assay-check)
