# The page's jobs, built natively for their tests. wasm/ is a project of its own, for emscripten.
file(GLOB sources CONFIGURE_DEPENDS jobs/*.cpp)
add_library(assay_web STATIC ${sources})
target_compile_options(assay_web PRIVATE -O0)
target_link_libraries(assay_web PUBLIC assay_cli assay_checker nlohmann_json::nlohmann_json)
