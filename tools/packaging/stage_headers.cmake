# Copies the public headers, and all that they include, from ${source} to ${staging}. The copies
# include each other by relative path, so a user's own engine/ or search/ cannot shadow them.
cmake_policy(VERSION 3.22)
file(REMOVE_RECURSE "${staging}")

function(stage_header original header)
  if(EXISTS "${staging}/${header}")
    return()
  endif()
  file(READ "${source}/${original}" text)
  string(REGEX MATCHALL "#include \"[^\"]+\"" lines "${text}")
  string(REGEX REPLACE "[^/]+$" "" folder "${header}")
  string(REGEX REPLACE "[^/]+" ".." up "${folder}")
  string(REPLACE "#include \"" "#include \"${up}" text "${text}")
  file(WRITE "${staging}/${header}" "${text}")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" included "${line}")
    stage_header(${included} ${included})
  endforeach()
endfunction()

stage_header(search/include/assay/assay.hpp assay.hpp)

# The released paths that only forward.
file(GLOB forwarders RELATIVE "${source}" "${source}/engine/*.hpp")
foreach(header IN LISTS forwarders ITEMS search/solver.hpp search/stop.hpp search/win.hpp)
  stage_header(${header} ${header})
endforeach()
