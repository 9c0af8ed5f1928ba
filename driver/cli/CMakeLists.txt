file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(refute ${sources})
set_target_properties(refute PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
refute_configure(refute)
target_link_libraries(refute PRIVATE refute_campaign refute_init refute_report
                                     Boost::program_options)
