target_link_libraries(generators_tests PRIVATE refute_shrinker refute::refute)

add_subdirectory(${PROJECT_SOURCE_DIR}/examples examples)
refute_configure(max_subarray_test)
target_compile_options(max_subarray_test PRIVATE -O0)
add_test(NAME example_passes COMMAND max_subarray_test)
add_test(NAME example_refutes COMMAND max_subarray_test --gtest_also_run_disabled_tests)
set_tests_properties(example_passes example_refutes PROPERTIES LABELS unit
                     ENVIRONMENT RC_PARAMS=seed=1)
set_tests_properties(example_refutes PROPERTIES PASS_REGULAR_EXPRESSION "\n3\n2 -1 2\n")
