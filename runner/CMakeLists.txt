refute_library(runner refute_support Boost::filesystem Threads::Threads PkgConfig::seccomp)

# The keeper is embedded like the helpers, so that refute stays one file and needs no C compiler to
# run other languages. It is never sanitized: every cold run would report its memory as its own.
add_executable(refute_keeper keeper/main.c keeper/cold_server.c keeper/confine.c)
set_target_properties(refute_keeper PROPERTIES OUTPUT_NAME keeper UNITY_BUILD OFF
                      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/embedded)
target_include_directories(refute_keeper PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(refute_keeper PRIVATE _GNU_SOURCE)
target_compile_options(refute_keeper PRIVATE -Wall -Wextra -Wshadow -fno-sanitize=all
                       $<$<BOOL:${REFUTE_WERROR}>:-Werror>)
target_link_options(refute_keeper PRIVATE -s -fno-sanitize=all)

file(GLOB helpers LIST_DIRECTORIES false CONFIGURE_DEPENDS helpers/*)
refute_embed(refute_runner helpers.inc ${helpers} $<TARGET_FILE:refute_keeper>)
