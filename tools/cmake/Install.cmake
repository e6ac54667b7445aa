include(GNUInstallDirs)

# Otherwise CPack builds the tests and every tool first.
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)

# Without this, a strict umask would hide the folders from other users.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
  GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# The program is complete by itself: the sandbox's supervisor and all data are compiled in.
install(TARGETS gridjudge)
install(DIRECTORY docs datasets TYPE DOC MESSAGE_NEVER PATTERN generated EXCLUDE)
install(FILES README.md CHANGELOG.md TYPE DOC)

# The very program that is being installed prints these two, so they cannot be stale.
function(gridjudge_install_manual format file destination)
  set(printed "${PROJECT_BINARY_DIR}/manual.${format}")
  install(CODE "
    file(REMOVE [[${printed}]])  # `sudo make install` may have left it.
    execute_process(COMMAND [[$<TARGET_FILE:gridjudge>]] manual --format ${format}
                    OUTPUT_FILE [[${printed}]] COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${printed}" DESTINATION "${destination}" RENAME ${file})
endfunction()
gridjudge_install_manual(man gridjudge.1 "${CMAKE_INSTALL_MANDIR}/man1")
gridjudge_install_manual(bash-completion gridjudge
  "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gridjudge maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Generates and audits tests for the problems New Game and Snake, solves them in
bulk, and grades submitted outputs and programs in a sandbox. Other problems
come as Kattis packages, and get their tests from a grammar and one solution.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, libarchive13, unzip")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
  "${PROJECT_SOURCE_DIR}/tools/debian/postinst" "${PROJECT_SOURCE_DIR}/tools/debian/prerm")
# Each grades one language.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, g++, python3, default-jdk-headless, nodejs")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "rustc, pypy3, golang-go, mono-mcs, swiftlang, slurm-client, bash-completion")
include(CPack)
