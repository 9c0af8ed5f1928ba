refute_library(runner refute_support Boost::filesystem Threads::Threads PkgConfig::seccomp)

file(GLOB helpers CONFIGURE_DEPENDS helpers/*)
refute_embed(refute_runner helpers.inc ${helpers})
