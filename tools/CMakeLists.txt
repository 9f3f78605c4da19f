find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_package(nlohmann_json REQUIRED)

add_subdirectory(formats)
add_subdirectory(assay)
add_subdirectory(check)
add_subdirectory(packaging)
add_subdirectory(dev/bench EXCLUDE_FROM_ALL)
add_subdirectory(web EXCLUDE_FROM_ALL)
