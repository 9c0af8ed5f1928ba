find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB suites CONFIGURE_DEPENDS *_test.py)
foreach(file ${suites})
  get_filename_component(suite ${file} NAME_WE)
  add_test(NAME verdict_${suite}s COMMAND Python3::Interpreter -B ${file} --verbose)
  set_tests_properties(verdict_${suite}s PROPERTIES LABELS end_to_end TIMEOUT 1200 ENVIRONMENT
      "REFUTE=$<TARGET_FILE:refute>;${user_folders}")
endforeach()
