refute_library(problem refute_checker yaml-cpp)
