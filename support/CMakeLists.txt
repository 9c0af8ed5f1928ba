refute_library(support fmt::fmt PkgConfig::xxhash PkgConfig::utf8proc PkgConfig::uchardet)
