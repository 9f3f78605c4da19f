# Everything but main(), so that tests can link to it.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(assay_cli STATIC ${sources})
target_compile_options(assay_cli PRIVATE $<$<CONFIG:Release>:-Os>)
target_link_libraries(assay_cli PUBLIC assay::formats fmt::fmt PRIVATE Boost::headers)
target_compile_definitions(assay_cli PRIVATE ASSAY_VERSION="${PROJECT_VERSION}")

add_executable(assay main.cpp)
target_link_libraries(assay PRIVATE assay_cli)
