find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp fuzz/targets.cpp)
if(NOT WAKKA_PROGRAM)
  list(FILTER sources EXCLUDE REGEX "/tests/(app|frontends|release-1)/")
elseif(WIN32)
  list(FILTER sources EXCLUDE REGEX "/tests/release-1/") # That release had no Windows program.
endif()
add_executable(wakka_tests ${sources})
target_include_directories(wakka_tests PRIVATE .)
target_link_libraries(wakka_tests PRIVATE wakka_api wakka_media $<TARGET_NAME_IF_EXISTS:wakka_sdl> GTest::gmock_main rapidcheck
                                          headers::toml)
target_compile_definitions(wakka_tests PRIVATE WAKKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The engine under test is optimised. The tests themselves build three times as fast if they are not.
target_compile_options(wakka_tests PRIVATE -O0)
wakka_settings(wakka_tests)

if(CMAKE_CROSSCOMPILING)
  if(MINGW)
    target_compile_options(wakka_tests PRIVATE -Wa,-mbig-obj)
  endif()
  # An emulator is slow to start, so each run takes a share of the tests.
  foreach(shard RANGE 11)
    add_test(NAME shard.${shard} COMMAND wakka_tests --gtest_brief=1)
    set_tests_properties(shard.${shard} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=12;GTEST_SHARD_INDEX=${shard}")
  endforeach()
  return()
endif()
gtest_discover_tests(wakka_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_executable(wakka_fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp fuzz/targets.cpp)
  target_include_directories(wakka_fuzzer PRIVATE .)
  target_link_libraries(wakka_fuzzer PRIVATE wakka_app headers::toml)
  target_link_options(wakka_fuzzer PRIVATE -fsanitize=fuzzer)
  wakka_settings(wakka_fuzzer)
endif()

# The real program, driven from outside. Debian's pytest belongs to Debian's Python.
find_program(WAKKA_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
function(add_program_test name)
  add_test(NAME program.${name} COMMAND ${WAKKA_TEST_PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${ARGN})
  set_tests_properties(program.${name} PROPERTIES ENVIRONMENT WAKKA=$<TARGET_FILE:wakka> LABELS program)
endfunction()
file(GLOB scripts CONFIGURE_DEPENDS program/test_*.py release-1/test_commands.py)
list(FILTER scripts EXCLUDE REGEX test_windows) # It needs the Windows build too.
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  if(name STREQUAL test_pattern_book)
    # Each level takes seconds, so they are shared out among the cores.
    foreach(level RANGE 1 21)
      add_program_test(${name}.${level} ${script} -k "[${level}]")
    endforeach()
  else()
    add_program_test(${name} ${script})
  endif()
endforeach()
