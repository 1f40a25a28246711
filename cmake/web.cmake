# The browser version: one page that holds the engine and its scripts.
find_program(ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
include(cmake/app.cmake)
wakka_build_quickly(wakka_maze) # Most of it reads files, and the page spends no time there.
target_compile_options(wakka_ui PRIVATE -Os) # It paints every frame, so it is not made as small as can be.

set(web ${PROJECT_SOURCE_DIR}/src/frontends/web)
add_executable(engine ${web}/bridge.cpp)
target_link_libraries(engine PRIVATE wakka_app embind)
target_link_options(engine PRIVATE --no-entry -sMODULARIZE=1 -sEXPORT_NAME=createModule -sENVIRONMENT=web -sFILESYSTEM=0
                    -sALLOW_MEMORY_GROWTH=1 -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0)
wakka_settings(engine)
wakka_build_quickly(engine)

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
