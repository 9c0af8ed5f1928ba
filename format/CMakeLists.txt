refute_library(format refute_support)
