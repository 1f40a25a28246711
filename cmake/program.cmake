# The wakka program: the layers that need other people's libraries.
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(GIF REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(SDL2 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

wakka_layer(app wakka_agents wakka_audio tomlplusplus::tomlplusplus)
wakka_layer(media wakka_app GIF::GIF PNG::PNG ZLIB::ZLIB)
wakka_layer(frontends/sdl wakka_app SDL2::SDL2)
wakka_layer(cli wakka_media wakka_sdl CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(wakka_cli PRIVATE WAKKA_VERSION="${PROJECT_VERSION}")

add_executable(wakka src/main.cpp)
target_link_libraries(wakka PRIVATE wakka_cli)
wakka_settings(wakka)
