# These drive the built executable with outside programs, and skip where those are not installed.
find_package(Python3 COMPONENTS Interpreter)
if(NOT Python3_FOUND OR NOT TARGET refute)
  return()
endif()

foreach(name IN ITEMS browser parallel_recipe)
  add_test(NAME ${name}_test
           COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py
                   $<TARGET_FILE:refute>)
  set_tests_properties(${name}_test PROPERTIES LABELS process TIMEOUT 600 SKIP_RETURN_CODE 77
                       ENVIRONMENT "${user_folders}")
endforeach()
