# find_package(refute) gives the target refute::refute.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(rapidcheck)
find_dependency(PkgConfig)
pkg_check_modules(xxhash QUIET IMPORTED_TARGET libxxhash)
pkg_check_modules(utf8proc QUIET IMPORTED_TARGET libutf8proc)
pkg_check_modules(uchardet QUIET IMPORTED_TARGET uchardet)
if(NOT xxhash_FOUND OR NOT utf8proc_FOUND OR NOT uchardet_FOUND)
  set(refute_FOUND FALSE)
  set(refute_NOT_FOUND_MESSAGE
      "refute needs xxHash, utf8proc and uchardet (libxxhash-dev, libutf8proc-dev, libuchardet-dev).")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/refute-targets.cmake")
