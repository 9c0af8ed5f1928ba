# find_package(refute) gives the target refute::refute.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(rapidcheck)
find_dependency(PkgConfig)
pkg_check_modules(xxhash QUIET IMPORTED_TARGET libxxhash)
if(NOT xxhash_FOUND)
  set(refute_FOUND FALSE)
  set(refute_NOT_FOUND_MESSAGE "refute needs the xxHash library (libxxhash-dev).")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/refute-targets.cmake")
