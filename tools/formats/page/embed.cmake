# Sets `result` to the HTML of `file`, with the styles, scripts and <!-- FILE.html --> fragments that
# it names put inside, and `result`_files to all that was read.
function(assay_inline_page file result)
  file(READ ${file} page)
  cmake_path(GET file PARENT_PATH folder)
  set(files ${file})
  string(REGEX MATCHALL "<link rel=\"stylesheet\"[^>]+>|<script [^>]*src=[^>]+>|<!-- [^ ]+\\.html -->"
         tags "${page}")
  foreach(tag IN LISTS tags)
    string(REGEX MATCH "[-./a-z]+\\.(css|js|html)" name "${tag}")
    list(APPEND files ${folder}/${name})
    file(READ ${folder}/${name} text)
    if(name MATCHES "css$")
      set(text "<style>\n${text}</style>")
    elseif(name MATCHES "js$")
      string(REPLACE " src=\"${name}\"" "" opening "${tag}")
      set(text "${opening}\n${text}")
    endif()
    string(REPLACE "${tag}" "${text}" page "${page}")
  endforeach()
  set(${result} "${page}" PARENT_SCOPE)
  set(${result}_files ${files} PARENT_SCOPE)
endfunction()

# Gives `target` page.html as page_source.hpp. A change to its files makes the build run this again.
function(assay_embed_page target)
  assay_inline_page(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page.html page)
  string(REPLACE "{\"puzzles\": []}" ")page\";\nconstexpr std::string_view kPageAfterData = R\"page("
         page "${page}")
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/page/page_source.hpp @ONLY CONTENT
       "#pragma once\n#include <string_view>\nconstexpr std::string_view kPageBeforeData = R\"page(@page@)page\";\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_files})
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page)
endfunction()
