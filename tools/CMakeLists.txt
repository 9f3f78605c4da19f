find_package(nlohmann_json REQUIRED)

add_subdirectory(assay)
add_subdirectory(check)
add_subdirectory(packaging)
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(web EXCLUDE_FROM_ALL)
