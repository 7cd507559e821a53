# What `cmake --install` puts in place, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

install(TARGETS surety)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/completion.bash
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME surety)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
# These keep their places relative to each other, so that the manual's links work.
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The man page is made while installing, so a build of only the program is enough.
install(CODE "set(SURETY [[$<TARGET_FILE:surety>]])
              set(VERSION ${PROJECT_VERSION})
              set(PAGE [[${PROJECT_BINARY_DIR}/surety.1]])")
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake)
install(FILES ${PROJECT_BINARY_DIR}/surety.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Surety authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "proves what Java code does, also when it throws")
set(CPACK_PACKAGE_DESCRIPTION
    "Surety verifies JML and separation logic contracts, and infers and checks the
exception-safety guarantees of Java methods.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, bash-completion")
include(CPack)
