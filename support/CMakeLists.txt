refute_library(support fmt::fmt PkgConfig::xxhash)
