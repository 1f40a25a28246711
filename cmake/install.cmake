# What `cmake --install` and CPack deliver. The component "program" is the game, and "engine" is the CMake package.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wakka)
install(TARGETS ${wakka_engine_layers} EXPORT wakka-targets DESTINATION ${CMAKE_INSTALL_LIBDIR}/wakka COMPONENT engine)
install(TARGETS wakka_api EXPORT wakka-targets DESTINATION ${CMAKE_INSTALL_LIBDIR}/wakka COMPONENT engine
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/wakka TYPE INCLUDE COMPONENT engine)
install(EXPORT wakka-targets NAMESPACE wakka:: DESTINATION ${package_folder} COMPONENT engine)
write_basic_package_version_file(wakka-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/wakka-config.cmake ${PROJECT_BINARY_DIR}/wakka-config-version.cmake DESTINATION ${package_folder}
        COMPONENT engine)

if(NOT TARGET wakka)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(share ${CMAKE_INSTALL_DATADIR})
add_custom_command(TARGET wakka POST_BUILD COMMAND $<TARGET_FILE:wakka> __man > wakka.6 BYPRODUCTS wakka.6)
install(TARGETS wakka)
install(FILES ${PROJECT_BINARY_DIR}/wakka.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES packaging/wakka.desktop DESTINATION ${share}/applications)
install(FILES packaging/wakka.xml DESTINATION ${share}/mime/packages)
install(FILES packaging/wakka.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES packaging/wakka.bash DESTINATION ${share}/bash-completion/completions RENAME wakka)
install(FILES packaging/wakka.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _wakka)
install(FILES packaging/wakka.fish DESTINATION ${share}/fish/vendor_completions.d)
install(DIRECTORY ${WAKKA_PAGE}/ DESTINATION ${share}/wakka/page OPTIONAL)
install(FILES packaging/server/wakka.nginx packaging/server/wakka@.service DESTINATION ${share}/wakka)
install(FILES README.md README.zh-CN.md CHANGELOG.md CONTRIBUTING.md LICENSE TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)

include(cmake/notices.cmake)
wakka_install_notices(${CMAKE_INSTALL_DOCDIR}/licenses libboost1.81-dev libcli11-dev libfmt-dev libqrcodegencpp-dev
                      libtomlplusplus-dev nlohmann-json3-dev)

set(CPACK_GENERATOR DEB TGZ)
# A .deb must name an address, and the project has none. The domain .invalid is reserved for that case.
if(NOT CPACK_PACKAGE_CONTACT MATCHES "@")
  set(CPACK_PACKAGE_CONTACT "The Wakka project <no-reply@wakka.invalid>")
endif()
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian_policy.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Unifont is for names in scripts that no other font has, and the other two for opening files by a double click.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-unifont, shared-mime-info, desktop-file-utils")
set(CPACK_DEBIAN_PACKAGE_SECTION education) # The section "games" would move the program out of /usr/bin.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION "Play in a window or a terminal, rewind, see why each ghost turns, draw mazes
and run bots. Includes the engine as a C++ library.")
include(CPack)
