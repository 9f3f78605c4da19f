assay_test_suite(recipes assay_cli nlohmann_json::nlohmann_json)
add_dependencies(recipes_tests assay assay-check)
