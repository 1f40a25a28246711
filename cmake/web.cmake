# The browser version: one page that holds the engine and its scripts.
find_program(ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(TOML_HEADERS toml++/toml.h PATHS /usr/include /usr/local/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(JSON_HEADERS nlohmann/json.hpp PATHS /usr/include /usr/local/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# The host's whole include folder would shadow Emscripten's own headers, so only these two are linked in.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/borrowed)
file(CREATE_LINK ${TOML_HEADERS}/toml++ ${PROJECT_BINARY_DIR}/borrowed/toml++ SYMBOLIC)
file(CREATE_LINK ${JSON_HEADERS}/nlohmann ${PROJECT_BINARY_DIR}/borrowed/nlohmann SYMBOLIC)
include(cmake/app.cmake)
target_include_directories(wakka_tiled SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/borrowed)
target_include_directories(wakka_app SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/borrowed)
# No loop in these is hot, and the page has a limit on its size.
target_compile_options(wakka_app PRIVATE -Os)
target_compile_options(wakka_tiled PRIVATE -Os)

set(web ${PROJECT_SOURCE_DIR}/src/frontends/web)
add_executable(engine ${web}/bridge.cpp)
target_link_libraries(engine PRIVATE wakka_app embind)
target_link_options(engine PRIVATE --no-entry -sMODULARIZE=1 -sEXPORT_NAME=createModule -sENVIRONMENT=web -sFILESYSTEM=0
                    -sALLOW_MEMORY_GROWTH=1 -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0)
wakka_settings(engine)

# The engine is in the page compressed, because a file:// page and many static hosts get no compression on the way.
file(GLOB scripts CONFIGURE_DEPENDS ${web}/*.js ${web}/install/*)
file(WRITE ${PROJECT_BINARY_DIR}/assemble.cmake [[
file(ARCHIVE_CREATE OUTPUT engine.gz PATHS engine.wasm FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
execute_process(COMMAND ${ESBUILD} ${WEB}/main.js --bundle --minify --log-level=warning --alias:packed-engine=./engine.gz
                        --loader:.gz=base64 OUTPUT_VARIABLE page COMMAND_ERROR_IS_FATAL ANY)
file(READ engine.js engine)
set(SCRIPTS "${engine}\n${page}")
configure_file(${WEB}/index.html index.html @ONLY)
file(SHA256 index.html VERSION)
configure_file(${WEB}/install/service-worker.js service-worker.js @ONLY)
file(GLOB for_installing ${WEB}/install/*.png ${WEB}/install/*.webmanifest)
file(COPY ${for_installing} DESTINATION .)
file(COPY ${for_installing} index.html service-worker.js DESTINATION site)
]])
add_custom_command(
  OUTPUT index.html
  COMMAND ${CMAKE_COMMAND} -DWEB=${web} -DESBUILD=${ESBUILD} -P assemble.cmake
  DEPENDS engine ${scripts} ${web}/index.html)
add_custom_target(page ALL DEPENDS index.html)
