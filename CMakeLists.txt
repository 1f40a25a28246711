cmake_minimum_required(VERSION 3.25)
project(wakka VERSION 1.0.0 DESCRIPTION "Four maze-chase games on one deterministic engine" LANGUAGES CXX)

option(WAKKA_PROGRAM "Build the wakka program, and not only the engine" ${PROJECT_IS_TOP_LEVEL})
option(WAKKA_TESTS "Build the tests and benchmarks" OFF)
option(WAKKA_STRICT "Treat warnings as errors" OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("typedef int Four __attribute__((vector_size(16)));
  int main() { Four a = {}; return __builtin_shufflevector(a, a < a ? a : a, 0, 1, 2, 3)[0]; }" WAKKA_HAS_GNU_VECTORS)
option(WAKKA_FAST "Build the folders named fast/, which need GNU vectors. The results are the same" ${WAKKA_HAS_GNU_VECTORS})
include(cmake/layers.cmake)
find_package(Threads REQUIRED)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS assets/*)
add_custom_command(
  OUTPUT embedded_assets.cpp
  COMMAND ${CMAKE_COMMAND} -DASSETS=${PROJECT_SOURCE_DIR}/assets -DOUTPUT=embedded_assets.cpp -P
          ${PROJECT_SOURCE_DIR}/cmake/embed_assets.cmake
  DEPENDS ${assets} cmake/embed_assets.cmake)

# The engine needs nothing but a compiler.
wakka_layer(core)
target_sources(wakka_core PRIVATE embedded_assets.cpp)
wakka_layer(platform wakka_core Threads::Threads)
wakka_layer(maze wakka_core)
target_link_libraries(wakka_maze PRIVATE wakka_platform) # Privately, so that the games cannot reach a file.
wakka_layer(scene wakka_maze)
wakka_layer(games wakka_scene)
if(WAKKA_FAST)
  target_compile_definitions(wakka_games PUBLIC $<BUILD_INTERFACE:WAKKA_FAST>)
endif()
wakka_layer(view wakka_scene)
wakka_layer(audio wakka_scene)
wakka_layer(replay wakka_games wakka_platform)
wakka_layer(agents wakka_replay wakka_view)
include(cmake/library.cmake)

if(EMSCRIPTEN)
  include(cmake/web.cmake)
elseif(SKBUILD)
  add_subdirectory(python)
elseif(WAKKA_PROGRAM)
  include(cmake/program.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN AND NOT SKBUILD)
  include(cmake/install.cmake)
endif()
if(WAKKA_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(examples)
  wakka_settings(my_bot)
endif()
