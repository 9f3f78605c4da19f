cmake_minimum_required(VERSION 3.22)
project(twelve_coins LANGUAGES CXX)

find_package(assay REQUIRED)
add_executable(twelve_coins twelve_coins.cpp)
target_link_libraries(twelve_coins PRIVATE assay::search)

add_executable(in_words in_words.cpp)
target_link_libraries(in_words PRIVATE assay::formats)
