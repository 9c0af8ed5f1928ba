refute_library(checker refute_runner)
