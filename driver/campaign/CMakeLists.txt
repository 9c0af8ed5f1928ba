refute_library(campaign refute_problem refute_inference refute_generators refute_shrinker)
target_compile_definitions(refute_campaign PUBLIC REFUTE_VERSION="${PROJECT_VERSION}")
