include(CMakePackageConfigHelpers)

# The man page and the completion are printed from the commands' own declarations.
add_executable(assay-manual manual.cpp)
target_link_libraries(assay-manual PRIVATE assay_cli)
set_target_properties(assay-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT assay.1 assay.bash
  COMMAND assay-manual assay.1 assay.bash
  DEPENDS assay-manual)
add_custom_target(manual ALL DEPENDS assay.1 assay.bash)

install(TARGETS assay)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/assay.1 assay-check.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/assay.bash RENAME assay
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY schemas recipes DESTINATION ${CMAKE_INSTALL_DATADIR}/assay USE_SOURCE_PERMISSIONS)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs example TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/NOTICES
        TYPE DOC)

# The libraries, for find_package(assay).
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/assay)
set_target_properties(assay_engine PROPERTIES EXPORT_NAME engine)
set_target_properties(assay_search PROPERTIES EXPORT_NAME search)
set_target_properties(assay_formats PROPERTIES EXPORT_NAME formats)
install(TARGETS assay_engine assay_search assay_formats EXPORT assayTargets)
install(EXPORT assayTargets NAMESPACE assay:: DESTINATION ${package_folder})
foreach(library engine search tools/formats)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${library}/include/assay TYPE INCLUDE)
endforeach()
write_basic_package_version_file(assayConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES assayConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/assayConfigVersion.cmake
        DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The assay developers")
set(CPACK_PACKAGE_DESCRIPTION
    "Decides whether a budget of weighings finds the fakes, shows the strategy,
and writes certificates for an independent checker.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libboost-program-options-dev, libcsv-dev, libfmt-dev, libnauty-dev | libnauty2-dev, libtbb-dev, libutf8proc-dev, parallel")
include(CPack)
