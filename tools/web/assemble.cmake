# Writes ${folder}/assay.html from page/assay.html and the engine that was built in that folder.
cmake_policy(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/../formats/page/embed.cmake)

include(${CMAKE_CURRENT_LIST_DIR}/../../search/build_id.cmake)

assay_inline_page(${CMAKE_CURRENT_LIST_DIR}/page/assay.html page)
assay_build_id(id)
string(REPLACE "@build@" ${id} page "${page}")
file(READ ${CMAKE_CURRENT_LIST_DIR}/../../NOTICES notices)
string(REPLACE "&" "&amp;" notices "${notices}")
string(REPLACE "<" "&lt;" notices "${notices}")
string(REPLACE "@NOTICES@" "${notices}" page "${page}")
foreach(part d3-dsv.min.js engine.js engine.base64)
  file(READ ${folder}/${part} text)
  string(REPLACE "@${part}@" "${text}" page "${page}")
endforeach()
file(WRITE ${folder}/assay.html "${page}")
