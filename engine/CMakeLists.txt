file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(assay_engine STATIC ${sources})
add_library(assay::engine ALIAS assay_engine)
target_compile_features(assay_engine PUBLIC cxx_std_20)
target_include_directories(assay_engine PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(assay_engine PRIVATE fmt::fmt)
