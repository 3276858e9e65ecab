# What `cmake --install` installs, and the Debian package that `cpack` makes of it.
set(docs share/doc/mudlark)
set(site ${PROJECT_BINARY_DIR}/share/mudlark-web)

# The program writes its own man page, from the table that it reads its arguments by.
add_custom_command(
  OUTPUT mudlark.1.gz
  COMMAND mudlark help --man > mudlark.1
  COMMAND gzip -9nf mudlark.1
  DEPENDS mudlark
  COMMENT "Writing the man page")
add_custom_target(mudlark_manual ALL DEPENDS mudlark.1.gz)

install(TARGETS mudlark DESTINATION bin)
install(TARGETS lost-property DESTINATION libexec/mudlark)
install(DIRECTORY ../content/ DESTINATION share/mudlark)
install(DIRECTORY ${site} DESTINATION share)
install(FILES mudlark.service DESTINATION lib/systemd/system)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mudlark.1.gz DESTINATION share/man/man1)
install(FILES completion/mudlark.bash DESTINATION share/bash-completion/completions RENAME mudlark)
install(FILES completion/mudlark.fish DESTINATION share/fish/vendor_completions.d)

# Laid out as in the checkout, so that the pages' links hold.
install(FILES ../README.md ../CONTRIBUTING.md ../LICENSE DESTINATION ${docs})
install(FILES server.toml DESTINATION ${docs}/packaging)
install(DIRECTORY ../docs ../examples ../clients DESTINATION ${docs}
        PATTERN CMakeLists.txt EXCLUDE REGEX clients/.*\\.lua$ EXCLUDE)

# Zsh looks in one folder under /usr, and in another elsewhere.
install(CODE [[set(zsh_folder site-functions)
               if(CMAKE_INSTALL_PREFIX MATCHES "/usr$")
                 set(zsh_folder vendor-completions)
               endif()]])
install(FILES completion/mudlark.zsh DESTINATION "share/zsh/\${zsh_folder}" RENAME _mudlark)

if(MUDLARK_TESTS)
  add_test(NAME Installed.tree COMMAND ${PROJECT_SOURCE_DIR}/tests/installed ${PROJECT_BINARY_DIR})
endif()

# Debian demands an address. This one is reserved, and reaches nobody.
set(CPACK_PACKAGE_CONTACT "The Mudlark authors <mudlark@mudlark.invalid>"
    CACHE STRING "Who made the package")

# Only the package has these.
install(FILES server.toml DESTINATION /etc/mudlark COMPONENT debian EXCLUDE_FROM_ALL)
configure_file(debian/papers.cmake papers.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/papers.cmake COMPONENT debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} mudlark ALL /
                                 ${PROJECT_BINARY_DIR} mudlark debian /)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "server for classic text games")
set(CPACK_PACKAGE_DESCRIPTION
    "Mudlark boots CircleMUD and tbaMUD worlds unchanged, and plays in a browser as
well as in any MUD client. It comes with a world of its own, a gladiator arena,
a roguelike, a BBS door game, and tools for builders.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS adduser)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS dosbox)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/debian/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
