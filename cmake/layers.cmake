# Warnings and language settings for a target of ours.
function(wakka_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                             VISIBILITY_INLINES_HIDDEN ON COMPILE_WARNING_AS_ERROR ${WAKKA_STRICT})
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX=1 WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS
                                                 _SILENCE_ALL_CXX20_DEPRECATION_WARNINGS)
  endif()
  if(MSVC)
    # C5030 is for an attribute of another compiler, which is only a hint.
    target_compile_options(${target} PRIVATE /utf-8 /bigobj /permissive- /wd5030
                                             $<$<CXX_COMPILER_ID:MSVC>:/constexpr:steps10000000>)
  elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # A fused multiply-add rounds once where the source rounds twice, which would change the features on Arm.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
    # Designated initialisers leave most fields at their defaults on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 reports overlaps in std::string that cannot happen (its bug 105329), and old changes to Arm's ABI.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-subobject-linkage -Wno-psabi)
  endif()
endfunction()

# The sources that this build leaves out. A folder named for a system, or fast/, is built only where it applies.
if(EMSCRIPTEN)
  # A browser has its own files, folders, XML parser, decompression and zip files.
  set(wakka_left_out "/windows/|^platform/(files|folders|posix/(descriptors|lock|paths|user_folders)).cpp|^tiled/(decompress|xml).cpp|^store/archive.cpp")
elseif(WIN32)
  set(wakka_left_out "/(browser|posix)/")
else()
  set(wakka_left_out "/(browser|windows)/")
endif()
if(NOT WAKKA_FAST)
  string(APPEND wakka_left_out "|/fast/")
endif()

# A library made of everything in src/<folder>. It sees only its own headers and those of the libraries that it
# names, so an include that runs against the layers does not compile. For that, each layer has a folder of one-line
# headers that lead to the real ones: symbolic links would need special rights on Windows.
function(wakka_layer folder)
  get_filename_component(name ${folder} NAME)
  set(src ${PROJECT_SOURCE_DIR}/src)
  set(visible ${PROJECT_BINARY_DIR}/headers/${name})
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${src} ${src}/${folder}/*.hpp)
  foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT ${visible}/${header} CONTENT "#include \"@src@/@header@\"\n" @ONLY)
  endforeach()

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${src} ${src}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX ${wakka_left_out})
  list(TRANSFORM sources PREPEND ${src}/)
  add_library(wakka_${name} STATIC ${sources})
  target_include_directories(wakka_${name} PUBLIC $<BUILD_INTERFACE:${visible}>)
  target_link_libraries(wakka_${name} PUBLIC ${ARGN})
  wakka_settings(wakka_${name})
endfunction()

# For targets in which no time is spent. They then compile in half the time.
function(wakka_build_quickly)
  if(EMSCRIPTEN)
    set(level -Oz) # The page has a limit on its size.
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(level -Og)
  elseif(NOT MSVC)
    set(level -O0)
  endif()
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE ${level})
  endforeach()
endfunction()

# The linker keeps the first copy of each inline function. This puts the engine's optimised ones before a program's own.
function(wakka_program target)
  add_library(${target}_objects OBJECT ${ARGN})
  wakka_settings(${target}_objects)
  add_executable(${target})
  foreach(layer IN ITEMS games agents view ui replay maze scene audio core)
    if(TARGET wakka_${layer})
      target_sources(${target} PRIVATE $<TARGET_OBJECTS:wakka_${layer}>)
    endif()
  endforeach()
  target_link_libraries(${target} PRIVATE ${target}_objects)
endfunction()

# Builds the files below `folder` that match `pattern` into a layer, where `function` of `header` lists them.
# Those that the build makes must be named after the pattern.
function(wakka_embed layer header function folder pattern)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  get_filename_component(folder ${folder} ABSOLUTE BASE_DIR ${PROJECT_SOURCE_DIR})
  set(files ${ARGN})
  if(NOT files)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/${pattern})
  endif()
  add_custom_command(
    OUTPUT ${function}.cpp
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DPATTERN=${pattern} -DHEADER=${header}
            -DFUNCTION=${function} -DOUTPUT=${function}.cpp -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
  target_sources(${layer} PRIVATE ${function}.cpp)
endfunction()
