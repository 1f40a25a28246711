# It needs only the engine, so it builds for any system.
wakka_program(wakka_exactness exactness.cpp ../support/environment_digest.cpp)
target_include_directories(wakka_exactness_objects PRIVATE ..)
target_link_libraries(wakka_exactness_objects PUBLIC wakka_agents)
wakka_build_quickly(wakka_exactness_objects)
