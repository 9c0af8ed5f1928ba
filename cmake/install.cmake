# The installed tree. It holds no absolute path, so it can be moved as a whole.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

# Fixed names: the program looks for its problems in ../share/refute.
install(TARGETS refute RUNTIME DESTINATION bin)
install(DIRECTORY problems reference solutions DESTINATION share/refute
        PATTERN counterexamples EXCLUDE)

install(FILES ${packaging}/refute.bash DESTINATION share/bash-completion/completions RENAME refute)
install(FILES ${packaging}/_refute DESTINATION share/zsh/vendor-completions)
install(FILES README.md LICENSE DESTINATION share/doc/refute)
install(DIRECTORY docs examples DESTINATION share/doc/refute PATTERN counterexamples EXCLUDE)

install(CODE "execute_process(COMMAND \"${packaging}/man_page.sh\" \"$<TARGET_FILE:refute>\"
                OUTPUT_FILE \"${PROJECT_BINARY_DIR}/refute.1\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${PROJECT_BINARY_DIR}/refute.1 DESTINATION share/man/man1)

# find_package(refute): the public header, its library, and the libraries under that.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/refute)
install(TARGETS refute_property refute_generators refute_shrinker refute_format refute_support
        EXPORT refute-targets ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}
        INCLUDES DESTINATION include)
install(DIRECTORY include/refute DESTINATION include)
install(EXPORT refute-targets NAMESPACE refute:: DESTINATION ${package_folder})
write_basic_package_version_file(refute-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${packaging}/refute-config.cmake ${PROJECT_BINARY_DIR}/refute-config-version.cmake
        DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The refute authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Stress-tests solutions in C, C++, Java, Python and other languages against a
reference, and shrinks a failure to a small legal input.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The bundled references and the executors' servers are compiled on first use.
set(CPACK_DEBIAN_PACKAGE_DEPENDS g++)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, default-jdk-headless | java17-sdk-headless")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "pypy3, librapidcheck-dev, libfmt-dev, libxxhash-dev, libutf8proc-dev, libuchardet-dev, pkg-config")
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
