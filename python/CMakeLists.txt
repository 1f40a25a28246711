find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 2.5 CONFIG REQUIRED)

nanobind_add_module(_native NB_SUPPRESS_WARNINGS native/module.cpp native/game.cpp native/course.cpp
                    native/task.cpp native/environment.cpp native/environments.cpp)
target_link_libraries(_native PRIVATE $<IF:$<TARGET_EXISTS:wakka_api>,wakka_api,engine> wakka_agents) # Exported, it is "engine".
target_compile_definitions(_native PRIVATE WAKKA_VERSION="${PROJECT_VERSION}")
wakka_settings(_native)
install(TARGETS _native LIBRARY DESTINATION wakka)
