# wakka::engine: the public face of the engine, for other projects and for Python.
wakka_layer(api)
target_link_libraries(wakka_api PRIVATE wakka_agents)
target_include_directories(wakka_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(wakka_api PROPERTIES EXPORT_NAME engine)
add_library(wakka::engine ALIAS wakka_api)
