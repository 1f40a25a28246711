# What makes wakka.exe a Windows program, and the zip that CPack puts it in.
enable_language(RC)
set(packaging ${PROJECT_SOURCE_DIR}/packaging/windows)
configure_file(${packaging}/wakka.rc wakka.rc @ONLY)
target_sources(wakka PRIVATE ${PROJECT_BINARY_DIR}/wakka.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/wakka.rc PROPERTIES OBJECT_DEPENDS
                            "${packaging}/wakka.ico;${packaging}/wakka.manifest")

install(TARGETS wakka DESTINATION .)
install(FILES ${packaging}/README.txt DESTINATION .)
install(DIRECTORY ${WAKKA_PAGE}/ DESTINATION page OPTIONAL)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
include(cmake/notices.cmake)
wakka_install_notices(licenses libboost1.81-dev libqrcodegencpp-dev libcli11-dev libfmt-dev libgif-dev libpng-dev libpugixml-dev libsdl2-dev
                      libtomlplusplus-dev libz-mingw-w64-dev libzip-dev libzstd-dev mingw-w64-common nlohmann-json3-dev)

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
