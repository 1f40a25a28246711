find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(wakka_bench ${sources})
target_link_libraries(wakka_bench PRIVATE wakka_agents wakka_app benchmark::benchmark_main)
wakka_settings(wakka_bench)

add_executable(wakka_load server_load.cpp)
target_link_libraries(wakka_load PRIVATE wakka_server)
wakka_settings(wakka_load)

add_executable(wakka_presets presets.cpp)
target_link_libraries(wakka_presets PRIVATE wakka_agents)
wakka_settings(wakka_presets)
