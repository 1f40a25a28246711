# The engine needs nothing but a compiler.
wakka_layer(core)
wakka_embed(wakka_core core/assets.hpp all_assets assets *)
if(WAKKA_FAST)
  target_compile_definitions(wakka_core PUBLIC $<BUILD_INTERFACE:WAKKA_FAST>)
endif()
wakka_layer(platform wakka_core Threads::Threads)
wakka_layer(maze wakka_core)
target_link_libraries(wakka_maze PRIVATE wakka_platform) # Privately, so that the games cannot reach a file.
wakka_layer(scene wakka_maze)
wakka_layer(games wakka_scene)
wakka_layer(view wakka_scene)
wakka_layer(audio wakka_scene)
wakka_layer(replay wakka_games wakka_platform)
wakka_layer(agents wakka_replay wakka_view)
set(wakka_engine_layers wakka_core wakka_platform wakka_maze wakka_scene wakka_games wakka_view wakka_replay wakka_agents)

# wakka::engine: the public face of the engine, for other projects and for Python.
wakka_layer(api)
target_link_libraries(wakka_api PRIVATE wakka_agents)
target_include_directories(wakka_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(wakka_api PROPERTIES EXPORT_NAME engine)
add_library(wakka::engine ALIAS wakka_api)

# For the app and for Python. The C++ library has no use for it.
wakka_layer(net wakka_agents)
set_target_properties(wakka_net PROPERTIES EXCLUDE_FROM_ALL ON)
export(TARGETS ${wakka_engine_layers} wakka_api wakka_net FILE engine-targets.cmake)
