refute_library(runner refute_support Boost::filesystem Threads::Threads PkgConfig::seccomp)

# The supervisor is embedded like the servers, so that refute stays one file and needs no C compiler
# to run other languages. It is never sanitized: every cold run would report its memory as its own.
add_executable(refute_supervisor os/supervisor/main.c os/supervisor/confine.c
                                 servers/cold/cold_server.c)
set_target_properties(refute_supervisor PROPERTIES OUTPUT_NAME supervisor UNITY_BUILD OFF
                      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/embedded)
target_include_directories(refute_supervisor PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(refute_supervisor PRIVATE _GNU_SOURCE)
target_compile_options(refute_supervisor PRIVATE -Wall -Wextra -Wshadow -fno-sanitize=all
                       $<$<BOOL:${REFUTE_WERROR}>:-Werror>)
target_link_options(refute_supervisor PRIVATE -s -fno-sanitize=all)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS servers/*.h servers/native/*.c *.java *.py)
refute_embed(refute_runner embedded_files.inc ${embedded} $<TARGET_FILE:refute_supervisor>)
