# Warnings and language settings for a target of ours.
function(wakka_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                             VISIBILITY_INLINES_HIDDEN ON)
  # Designated initialisers leave most fields at their defaults on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers
                                           $<$<BOOL:${WAKKA_STRICT}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 reports overlaps in std::string that cannot happen (its bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-subobject-linkage)
  endif()
endfunction()

# A library made of everything in src/<folder>. It sees only its own headers and those of the libraries that it
# names, so an include that runs against the layers does not compile.
function(wakka_layer folder)
  get_filename_component(name ${folder} NAME)
  set(headers ${PROJECT_BINARY_DIR}/layers/${name})
  get_filename_component(parent ${headers}/${folder} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${folder} ${headers}/${folder} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp)
  if(NOT WAKKA_FAST)
    list(FILTER sources EXCLUDE REGEX "/fast/[^/]*$")
  endif()
  # A browser has its own files, folders and XML parser.
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/(platform/files|platform/folders|tiled/xml).cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "/browser/[^/]*$")
  endif()
  add_library(wakka_${name} STATIC ${sources})
  target_include_directories(wakka_${name} PUBLIC $<BUILD_INTERFACE:${headers}>)
  target_link_libraries(wakka_${name} PUBLIC ${ARGN})
  wakka_settings(wakka_${name})
endfunction()
