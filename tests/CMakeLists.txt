find_package(GTest REQUIRED)

# No test reads or writes the user's own cache or settings.
set(user_folders XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache
                 XDG_CONFIG_HOME=${PROJECT_BINARY_DIR}/test-config)

# A later run keeps the builds, but must not resume from this one's verdicts.
file(WRITE ${PROJECT_BINARY_DIR}/CTestCustom.cmake "set(CTEST_CUSTOM_PRE_TEST
  [[\"${CMAKE_COMMAND}\" -E rm -rf \"${PROJECT_BINARY_DIR}/test-cache/refute/verdicts\"]])\n")

# refute_tests(FOLDER LABEL DEPENDENCY...): the program FOLDER_tests, from each *_test.cpp below it.
# The label "unit" marks the suites that CI also runs under sanitizers.
function(refute_tests folder label)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT sources)
    return()
  endif()
  string(REPLACE "/" "_" target ${folder}_tests)
  add_executable(${target} ${sources})
  refute_configure(${target})
  # Test bodies gain nothing from optimisation and take three times as long to compile with it.
  target_compile_options(${target} PRIVATE -O0)
  target_compile_definitions(${target} PRIVATE REFUTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               REFUTE_BINARY_DIR="${PROJECT_BINARY_DIR}")
  target_link_libraries(${target} PRIVATE ${ARGN} rapidcheck GTest::gmock GTest::gtest_main)
  add_test(NAME ${target} COMMAND ${target})
  set_tests_properties(${target} PROPERTIES LABELS ${label} TIMEOUT 3600
      ENVIRONMENT "RC_PARAMS=seed=1;${user_folders}")
endfunction()

refute_tests(support unit refute_support)
refute_tests(format unit refute_format)
refute_tests(inference unit refute_inference refute_generators refute_shrinker)
refute_tests(generators unit refute_generators)
refute_tests(shrinker unit refute_shrinker refute_generators)
refute_tests(runner process refute_runner)
refute_tests(checker unit refute_checker)
refute_tests(driver/problem unit refute_problem)
refute_tests(driver/campaign unit refute_campaign)
refute_tests(driver/report unit refute_report)
refute_tests(driver/init process refute_init)
refute_tests(end_to_end process refute_runner nlohmann_json::nlohmann_json)
add_dependencies(end_to_end_tests refute)
refute_tests(quality quality refute_shrinker refute_generators)

# A folder that builds more than its test program has a CMakeLists.txt of its own.
file(GLOB extras CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(extra IN LISTS extras)
  get_filename_component(folder ${extra} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
