# The planted faults, shared by the quick tests and the benchmark.
add_library(shrink_subjects STATIC EXCLUDE_FROM_ALL
            challenges.cpp large_inputs.cpp later_faults.cpp subject.cpp tuning_faults.cpp)
refute_configure(shrink_subjects)
target_link_libraries(shrink_subjects PUBLIC refute_shrinker refute_generators)
target_link_libraries(quality_tests PRIVATE shrink_subjects)

add_executable(shrink_benchmark EXCLUDE_FROM_ALL shrink_benchmark.cpp)
refute_configure(shrink_benchmark)
target_link_libraries(shrink_benchmark PRIVATE shrink_subjects)
