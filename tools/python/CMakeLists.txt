# The library under the Python module. It needs no header of Python, so one wheel serves every version.
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(assay-python MODULE ${sources})
target_link_libraries(assay-python PRIVATE assay_cli)
target_compile_options(assay-python PRIVATE $<$<CONFIG:Release>:-Os>)
target_link_options(assay-python PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map)
set_target_properties(assay-python PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
