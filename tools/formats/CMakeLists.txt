find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
set(headers $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

# An export and a check spend their time in these. They are also all that need the JSON library.
file(GLOB hot CONFIGURE_DEPENDS json/*.cpp rules/puzzle_reader.cpp verify/json_draft.cpp typed/*.cpp
     strings/json_string.cpp games/csv.cpp games/*_reader.cpp named/*.cpp)
add_library(assay_hot OBJECT ${hot})
target_include_directories(assay_hot PRIVATE ${headers})
target_link_libraries(assay_hot PRIVATE assay::search fmt::fmt nlohmann_json::nlohmann_json)

# The rest is options and wording, which compile for size in two thirds of the time.
list(REMOVE_ITEM sources ${hot})
add_library(assay_formats STATIC $<TARGET_OBJECTS:assay_hot> ${sources})
add_library(assay::formats ALIAS assay_formats)
target_compile_options(assay_formats PRIVATE $<$<CONFIG:Release>:-Os>)
target_include_directories(assay_formats PUBLIC ${headers})
target_include_directories(assay_formats SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(assay_formats PUBLIC assay::search
                      PRIVATE fmt::fmt Boost::program_options ${UTF8PROC_LIBRARY} ${CSV_LIBRARY})
# The C library has iconv, but a prefix such as conda's may put another's header in front.
find_library(ICONV_LIBRARY iconv)
if(ICONV_LIBRARY)
  target_link_libraries(assay_formats PRIVATE ${ICONV_LIBRARY})
endif()

include(${CMAKE_CURRENT_SOURCE_DIR}/page/embed.cmake)
assay_embed_page(assay_formats)
