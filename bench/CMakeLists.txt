find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wakka_bench ${sources})
target_link_libraries(wakka_bench PRIVATE wakka_agents wakka_app benchmark::benchmark_main)
wakka_settings(wakka_bench)
