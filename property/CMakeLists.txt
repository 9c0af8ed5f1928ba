# The public library. Its users see include/ and rapidcheck, and none of the libraries behind it.
refute_library(property rapidcheck)
target_link_libraries(refute_property PRIVATE refute_generators refute_shrinker)
target_include_directories(refute_property PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                  $<INSTALL_INTERFACE:include>)
target_compile_features(refute_property PUBLIC cxx_std_17)
set_target_properties(refute_property PROPERTIES EXPORT_NAME refute)
add_library(refute::refute ALIAS refute_property)
