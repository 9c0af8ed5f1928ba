find_package(Python3 REQUIRED COMPONENTS Interpreter)

# The example is built with the generator of this build, since the machine may have no other.
set(environment BUILD=${PROJECT_BINARY_DIR} CMAKE=${CMAKE_COMMAND} RC_PARAMS=seed=1
    "CMAKE_GENERATOR=${CMAKE_GENERATOR}" ${user_folders})
add_test(NAME install_tests
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/install_test.py --verbose)
set_tests_properties(install_tests PROPERTIES LABELS end_to_end TIMEOUT 1200 ENVIRONMENT
    "${environment}")
