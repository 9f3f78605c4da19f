# Usage: cmake -D output=FILE -P build_id.cmake
# Writes a source file that defines build_id(): a digest of all the sources of the product. Included,
# it only defines the functions.
cmake_policy(VERSION 3.22)

function(assay_sources result)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  foreach(folder engine search tools/formats tools/assay tools/check tools/web)
    foreach(ending ?pp c js css html cmake txt)
      list(APPEND patterns "${root}/${folder}/*.${ending}")
    endforeach()
  endforeach()
  file(GLOB_RECURSE sources ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

function(assay_build_id result)
  assay_sources(sources)
  foreach(source IN LISTS sources)
    file(SHA256 ${source} digest)
    string(APPEND digests ${digest})
  endforeach()
  string(SHA256 digest "${digests}")
  string(SUBSTRING ${digest} 0 16 digest)
  set(${result} ${digest} PARENT_SCOPE)
endfunction()

function(assay_add_build_id target)
  assay_sources(sources)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/build_id.cpp)
  add_custom_command(OUTPUT ${output} DEPENDS ${sources}
    COMMAND ${CMAKE_COMMAND} -D output=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  assay_build_id(id)
  file(WRITE ${output} "#include <string_view>\n"
                       "namespace assay { std::string_view build_id() { return \"${id}\"; } }\n")
endif()
