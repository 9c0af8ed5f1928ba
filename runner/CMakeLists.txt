refute_library(runner refute_support Boost::filesystem Threads::Threads PkgConfig::seccomp)
