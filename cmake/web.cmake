# The browser version: one page that holds the engine and its scripts.
find_program(ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
include(cmake/app.cmake)
wakka_build_quickly(wakka_maze wakka_net) # The page spends no time in these.
target_compile_options(wakka_ui PRIVATE -Os) # It paints every frame, so it is not made as small as can be.

set(web ${PROJECT_SOURCE_DIR}/src/frontends/web)
add_executable(engine ${web}/bridge.cpp ${web}/page_json.cpp ${web}/pictures.cpp)
target_include_directories(engine PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(engine PRIVATE wakka_app headers::json embind)
target_link_options(engine PRIVATE --no-entry -sMODULARIZE=1 -sEXPORT_NAME=createModule -sENVIRONMENT=web -sFILESYSTEM=0
                    -sALLOW_MEMORY_GROWTH=1 -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0)
wakka_settings(engine)
wakka_build_quickly(engine)

# The engine is in the page compressed, because a file:// page and many static hosts get no compression on the way.
file(GLOB scripts CONFIGURE_DEPENDS ${web}/*.js ${web}/*/* ${PROJECT_SOURCE_DIR}/assets/art/*)
file(WRITE ${PROJECT_BINARY_DIR}/assemble.cmake [[
file(ARCHIVE_CREATE OUTPUT engine.gz PATHS engine.wasm FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
execute_process(COMMAND ${NODE} -p "fs.readFileSync('engine.gz', 'base64')" OUTPUT_VARIABLE ENGINE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${NODE} ${WEB}/lettering/make.js OUTPUT_VARIABLE LETTERING COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${ESBUILD} ${WEB}/style/page.css --bundle --minify OUTPUT_VARIABLE STYLE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${ESBUILD} ${WEB}/main.js --bundle --minify --log-level=warning --jsx=automatic --jsx-import-source=preact
                OUTPUT_VARIABLE page COMMAND_ERROR_IS_FATAL ANY)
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
  COMMAND ${CMAKE_COMMAND} -DWEB=${web} -DESBUILD=${ESBUILD} -DNODE=${NODE} -P assemble.cmake
  DEPENDS engine ${scripts} ${web}/index.html)
add_custom_target(page ALL DEPENDS index.html)
