# Builds on its own against an installed refute, and as a part of refute's tests.
cmake_minimum_required(VERSION 3.22)
project(refute_example LANGUAGES CXX)

if(NOT TARGET refute::refute)
  find_package(refute REQUIRED)
endif()
find_package(GTest REQUIRED)

add_executable(max_subarray_test max_subarray_test.cpp)
target_link_libraries(max_subarray_test PRIVATE refute::refute GTest::gtest_main)
