# The checker links neither engine/ nor search/: it must not share their mistakes.
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(assay_checker STATIC ${sources})
target_include_directories(assay_checker PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(assay_checker PUBLIC fmt::fmt
                                    PRIVATE Boost::headers nlohmann_json::nlohmann_json Threads::Threads)
# GCC 12 misreads the move constructor of Boost's small_vector.
target_compile_options(assay_checker PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread>)

add_executable(assay-check main.cpp)
target_link_libraries(assay-check PRIVATE assay_checker)
target_compile_definitions(assay-check PRIVATE ASSAY_CHECK_VERSION="${PROJECT_VERSION}")
install(TARGETS assay-check)
