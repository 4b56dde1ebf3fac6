# What `cmake --install` and `cpack` deliver.
include(CMakePackageConfigHelpers)

install(TARGETS cgtseq cgtseq_shared EXPORT cgtseq-targets)

foreach(target cgtseq cgtseq_shared cgtseq_program cgtseq_manual cgtseq_gp)
  if(TARGET cgtseq_installed AND TARGET ${target})
    add_dependencies(cgtseq_installed ${target})
  endif()
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cgtseq)
install(EXPORT cgtseq-targets NAMESPACE cgtseq:: DESTINATION ${package_folder})
write_basic_package_version_file(cgtseq-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cgtseq-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/cgtseq-config-version.cmake
        DESTINATION ${package_folder})

# Relative, so that the file holds under any --prefix.
file(RELATIVE_PATH pkgconfig_to_headers
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
# The static library is named in full, since -lcgtseq would find the shared one.
set(library "\${libdir}/libcgtseq.a")
configure_file(cgtseq.pc.in cgtseq.pc @ONLY)
set(library "-L\${libdir} -lcgtseq")
configure_file(cgtseq.pc.in cgtseq-shared.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cgtseq.pc ${CMAKE_CURRENT_BINARY_DIR}/cgtseq-shared.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET cgtseq_program)
  install(TARGETS cgtseq_program)
  if(NOT CMAKE_CROSSCOMPILING)
    install(FILES ${PROJECT_BINARY_DIR}/cgtseq.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${PROJECT_BINARY_DIR}/cgtseq.bash RENAME cgtseq
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  endif()
endif()
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The cgtseq project")
  set(CPACK_STRIP_FILES ON)
  # So that cgtseq.gp names the module where it will be, and not where the package is put together.
  set(CPACK_SET_DESTDIR ON)
  set(CPACK_INSTALL_PREFIX /usr)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "Prints terms, writes and verifies b-files, and evaluates n of any size.")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # The headers and the static library need these; the program's own are found by shlibdeps.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgmp-dev, pkg-config")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, graphviz, parallel, pari-gp")
  include(CPack)
endif()
