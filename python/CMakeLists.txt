find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 2.5 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native STABLE_ABI NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_native PRIVATE $<IF:$<TARGET_EXISTS:wakka_api>,wakka_api,engine> wakka_net) # Exported, it is "engine".
target_compile_definitions(_native PRIVATE WAKKA_VERSION="${PROJECT_VERSION}")
wakka_settings(_native)
install(TARGETS _native LIBRARY DESTINATION wakka)
install(FILES ${PROJECT_SOURCE_DIR}/examples/starter.py DESTINATION wakka/_league RENAME starter.txt)

# nanobind is built into the module, and its licence asks to go along.
file(GLOB_RECURSE licence ${nanobind_ROOT}/../../nanobind-*.dist-info/LICENSE)
if(licence)
  install(FILES ${licence} DESTINATION ${SKBUILD_METADATA_DIR}/licenses RENAME nanobind.txt)
endif()
