# The browser version: one page that holds the engine and its scripts.
find_program(ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(TOML_HEADERS toml++/toml.h PATHS /usr/include /usr/local/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# The host's whole include folder would shadow Emscripten's own headers, so only toml++ is linked in.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/borrowed)
file(CREATE_LINK ${TOML_HEADERS}/toml++ ${PROJECT_BINARY_DIR}/borrowed/toml++ SYMBOLIC)
include(cmake/app.cmake)
target_include_directories(wakka_app SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/borrowed)

set(web ${PROJECT_SOURCE_DIR}/src/frontends/web)
add_executable(engine ${web}/bridge.cpp)
target_link_libraries(engine PRIVATE wakka_app embind)
target_link_options(engine PRIVATE --no-entry -sMODULARIZE=1 -sEXPORT_NAME=createEngine -sSINGLE_FILE=1 -sENVIRONMENT=web
                    -sALLOW_MEMORY_GROWTH=1 -sSTACK_SIZE=1MB -sEXPORTED_RUNTIME_METHODS=FS -sDYNAMIC_EXECUTION=0)
wakka_settings(engine)

file(GLOB scripts CONFIGURE_DEPENDS ${web}/*.js)
file(WRITE ${PROJECT_BINARY_DIR}/assemble.cmake [[
file(READ engine.js engine)
file(READ page.js page)
set(SCRIPTS "${engine}\n${page}")
configure_file(${TEMPLATE} index.html @ONLY)
]])
add_custom_command(
  OUTPUT index.html
  COMMAND ${ESBUILD} ${web}/main.js --bundle --minify --log-level=warning --outfile=page.js
  COMMAND ${CMAKE_COMMAND} -DTEMPLATE=${web}/index.html -P assemble.cmake
  DEPENDS engine ${scripts} ${web}/index.html)
add_custom_target(page ALL DEPENDS index.html)
