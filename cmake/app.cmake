# The app, which the program and the browser version share.
add_custom_command(
  OUTPUT perfect_game.cpp
  COMMAND ${CMAKE_COMMAND} -DREPLAY=${PROJECT_SOURCE_DIR}/examples/perfect-game.wakka -DOUTPUT=perfect_game.cpp -P
          ${PROJECT_SOURCE_DIR}/cmake/embed_perfect_game.cmake
  DEPENDS examples/perfect-game.wakka cmake/embed_perfect_game.cmake)
wakka_layer(tiled wakka_maze)
wakka_layer(app wakka_agents wakka_audio wakka_tiled)
target_sources(wakka_app PRIVATE perfect_game.cpp)
