# The app, which the program and the browser version share.

# A library that is used as headers alone, so that no copy of it is needed at run time. For another system's compiler
# this machine's whole include folder would shadow that system's own headers, so only the library's are copied.
function(wakka_header_library name header)
  find_path(${name}_HEADERS ${header} PATHS /usr/include /usr/local/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  set(headers ${${name}_HEADERS})
  if(CMAKE_CROSSCOMPILING)
    get_filename_component(folder ${header} DIRECTORY)
    file(COPY ${headers}/${folder} DESTINATION ${PROJECT_BINARY_DIR}/copied)
    set(headers ${PROJECT_BINARY_DIR}/copied)
  endif()
  add_library(headers::${name} INTERFACE IMPORTED)
  target_include_directories(headers::${name} INTERFACE ${headers})
  target_compile_definitions(headers::${name} INTERFACE ${ARGN})
endfunction()

wakka_header_library(json nlohmann/json.hpp)
wakka_header_library(toml toml++/toml.h)

wakka_layer(tiled wakka_maze)
target_link_libraries(wakka_tiled PRIVATE headers::json)
wakka_layer(app wakka_agents wakka_audio wakka_tiled)
target_link_libraries(wakka_app PRIVATE headers::toml)
wakka_embed(wakka_app app/storage/perfect_game.hpp example_replays examples perfect-game.wakka)
wakka_build_quickly(wakka_tiled wakka_app)

if(NOT EMSCRIPTEN)
  find_package(GIF REQUIRED)
  find_package(PNG REQUIRED)
  find_package(pugixml REQUIRED)
  find_package(ZLIB REQUIRED)
  find_library(ZSTD_LIBRARY zstd REQUIRED)
  find_path(ZSTD_HEADERS zstd.h REQUIRED)
  target_include_directories(wakka_tiled SYSTEM PRIVATE ${ZSTD_HEADERS})
  target_link_libraries(wakka_tiled PRIVATE pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY})
  wakka_layer(media wakka_app GIF::GIF PNG::PNG ZLIB::ZLIB)
endif()
