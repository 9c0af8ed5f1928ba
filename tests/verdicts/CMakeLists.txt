find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(suite cases declining guesses rules statement terminal)
  add_test(NAME verdict_${suite}_tests
           COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${suite}_test.py --verbose)
  set_tests_properties(verdict_${suite}_tests PROPERTIES LABELS end_to_end TIMEOUT 1200 ENVIRONMENT
      "REFUTE=$<TARGET_FILE:refute>;${user_folders}")
endforeach()
