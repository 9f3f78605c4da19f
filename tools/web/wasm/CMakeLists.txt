# The engine of the solver page. tools/web/build configures this project with emscripten.
cmake_minimum_required(VERSION 3.22)
project(assay_wasm LANGUAGES CXX)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Sizes and pointers have 64 bits, as on every machine where the search is tested, so no count is
# cut short. The linker then lowers the module to the 32-bit memory that all browsers have.
set(model -sMEMORY64=2 -fwasm-exceptions -sWASM_LEGACY_EXCEPTIONS=0 -Wno-version-check)
add_compile_options(${model} -Wall -Wextra -Wconversion -Wno-sign-conversion -Werror
                    -ffp-contract=off -ffile-prefix-map=${root}=)
# Boost 1.74 still uses std::unary_function.
add_compile_definitions(NDEBUG FMT_HEADER_ONLY _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)
include_directories(${root} ${root}engine/include ${root}search/include ${root}tools/formats/include)

# The machine's own copies of the libraries that are only headers, without its other headers.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(header boost/version.hpp fmt/format.h nlohmann/json.hpp)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_at ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_at}/${library} ${PROJECT_BINARY_DIR}/include/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)

add_executable(engine main.cpp automorphisms.cpp csv.cpp host.cpp memory.cpp one_thread.cpp unicode.cpp)
target_compile_options(engine PRIVATE -O2)

# What needs an operating system. The files in this folder stand in for some of it.
set(native "/(main|threads|resident_memory|machine|signals|progress|command_line|unicode|permissions|csv|automorphisms)\\.cpp$")

# Takes the files in these folders that no earlier part has.
function(add_part name optimisation)
  list(TRANSFORM ARGN REPLACE ".+" "${root}\\0/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX ${native})
  list(FILTER sources EXCLUDE REGEX /solutions/[^/]*$)  # which the page does not offer
  list(REMOVE_ITEM sources ${taken})
  set(taken ${taken} ${sources} PARENT_SCOPE)
  add_library(${name} OBJECT ${sources})
  target_compile_options(${name} PRIVATE ${optimisation})
  target_link_libraries(engine PRIVATE ${name})
endfunction()

add_part(listed -Os engine/games search/games)
add_part(scales -Os engine/scales search/scales)
add_part(stories -Oz search/recipes search/explain)
add_part(game -O2 engine)
add_part(search -O2 search)
add_part(checker -Oz tools/check)
add_part(readers -Oz tools/formats/json tools/formats/rules tools/formats/typed tools/formats/games
         tools/formats/recipes)
add_part(words -Oz tools/formats/explain tools/formats/named tools/formats/options tools/formats/page tools/formats/render
         tools/formats/solve tools/formats/strings tools/formats/verify tools/formats/wording
         tools/assay/process)
add_part(jobs -Oz tools/web/jobs)

include(${root}/tools/formats/page/embed.cmake)
assay_embed_page(words)

# The stack comes first, so that its overflow is a trap and corrupts nothing.
# Functions are not merged into their one caller, as a browser takes long to optimise a large one.
target_link_options(engine PRIVATE ${model} -O2 --no-entry -Wl,--stack-first -sSTACK_SIZE=8MB
                    -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
                    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
                    -sMODULARIZE -sEXPORT_NAME=loadEngine
                    -sINCOMING_MODULE_JS_API=instantiateWasm)
