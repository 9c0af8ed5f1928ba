# These drive the built refute as a user would. They are in Python, which costs no build time.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

function(refute_bundled_test name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${ARGN}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS end_to_end TIMEOUT 1200 ENVIRONMENT
      "REFUTE=$<TARGET_FILE:refute>;${user_folders}")
endfunction()

refute_bundled_test(bundled_tests bundled_test.py --verbose)
refute_bundled_test(first_steps_test first_steps_test.py)
refute_bundled_test(killed_runs ${PROJECT_SOURCE_DIR}/scripts/bench/killed_runs.py --runs 8)
