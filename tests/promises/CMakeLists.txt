find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME promises_tests
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/promises_test.py --verbose)
set_tests_properties(promises_tests PROPERTIES LABELS end_to_end TIMEOUT 1200 ENVIRONMENT
    "REFUTE=$<TARGET_FILE:refute>;${user_folders}")
