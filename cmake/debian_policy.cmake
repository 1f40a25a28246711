# CPack runs this on the files that it is about to pack: Debian wants a changelog, and it and the man page compressed.
file(GLOB_RECURSE manual ${CPACK_TEMPORARY_DIRECTORY}/wakka.6)
get_filename_component(share ${manual}/../../.. ABSOLUTE)
set(changelog ${share}/doc/wakka/changelog)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "wakka (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * README.md describes this version, and CHANGELOG.md what to do when you upgrade.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD ${changelog} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n ${manual} ${changelog} COMMAND_ERROR_IS_FATAL ANY)
