# Writes the two documents that Debian asks of a package, from the licences of what was built.
set(folder $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/@docs@)

file(READ "@PROJECT_SOURCE_DIR@/LICENSE" own)
file(READ "@site@/licences.txt" bundled)
file(READ /usr/share/doc/libcli11-dev/copyright cli11)
file(WRITE ${folder}/copyright
     "Mudlark, with its worlds and its manual:\n\n${own}\n\n"
     "The web client, in /usr/share/mudlark-web, holds xterm.js with its fit add-on,\n"
     "and the Alegreya and IBM Plex Mono fonts:\n\n${bundled}\n\n"
     "The program holds CLI11:\n\n${cli11}")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${folder}/changelog
     "mudlark (@PROJECT_VERSION@) unstable; urgency=medium\n\n"
     "  * Built from the source of Mudlark @PROJECT_VERSION@.\n\n"
     " -- @CPACK_PACKAGE_CONTACT@  ${now}\n")
execute_process(COMMAND gzip -9nf ${folder}/changelog COMMAND_ERROR_IS_FATAL ANY)
