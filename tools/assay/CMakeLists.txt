find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

# Everything but main(), so that tests can link to it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)

# An export and a check spend their time in these. They are also all that need the JSON library.
file(GLOB hot CONFIGURE_DEPENDS json/*.cpp puzzle/puzzle_reader.cpp verify/json_draft.cpp
     typed/*.cpp)
add_library(assay_hot OBJECT ${hot})
target_link_libraries(assay_hot PRIVATE assay::search fmt::fmt nlohmann_json::nlohmann_json)

# The rest is options and wording, which compile for size in two thirds of the time.
list(REMOVE_ITEM sources ${hot})
add_library(assay_cli STATIC $<TARGET_OBJECTS:assay_hot> ${sources})
target_compile_options(assay_cli PRIVATE $<$<CONFIG:Release>:-Os>)
target_link_libraries(assay_cli
  PUBLIC assay::search fmt::fmt
  PRIVATE Boost::program_options nlohmann_json::nlohmann_json ${UTF8PROC_LIBRARY})
target_include_directories(assay_cli SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_compile_definitions(assay_cli PRIVATE ASSAY_VERSION="${PROJECT_VERSION}")

# The browser page embeds its sources in assay_cli.
include(${CMAKE_CURRENT_SOURCE_DIR}/page/embed.cmake)
assay_embed_page(assay_cli)

add_executable(assay main.cpp)
target_link_libraries(assay PRIVATE assay_cli)
