find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(wakka_tests ${sources})
target_include_directories(wakka_tests PRIVATE .)
target_link_libraries(wakka_tests PRIVATE wakka_media wakka_sdl GTest::gmock_main rapidcheck)
target_compile_definitions(wakka_tests PRIVATE WAKKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The engine under test is optimised. The tests themselves build three times as fast if they are not.
target_compile_options(wakka_tests PRIVATE -O0)
wakka_settings(wakka_tests)
gtest_discover_tests(wakka_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1980")

# The real program, driven from outside. Debian's pytest belongs to Debian's Python.
find_program(WAKKA_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS program/test_*.py)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME program.${name} COMMAND ${WAKKA_TEST_PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${script})
  set_tests_properties(program.${name} PROPERTIES ENVIRONMENT WAKKA=$<TARGET_FILE:wakka> LABELS program)
endforeach()
