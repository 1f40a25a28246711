# Builds each po/TAG.po into the app. msgfmt refuses a translation whose arguments do not match its message's.
find_program(MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogues})
set(compiled ${PROJECT_BINARY_DIR}/catalogues)
file(MAKE_DIRECTORY ${compiled})

set(languages "")
set(compiled_files "")
foreach(catalogue IN LISTS catalogues)
  get_filename_component(name ${catalogue} NAME_WE)
  string(REPLACE "_" "-" tag ${name})
  # The rule for plurals is an expression of C, which may run over several lines.
  file(READ ${catalogue} header LIMIT 4000)
  string(REGEX REPLACE "\"\r?\n\"" "" header "${header}")
  if(NOT header MATCHES "; *plural=([n0-9 ()<>=!&|%?:]+)[;\\]")
    message(FATAL_ERROR "po/${name}.po needs a Plural-Forms line, such as \"nplurals=2; plural=(n != 1);\"")
  endif()
  string(APPEND languages "    {\"${tag}\", catalogue(\"${name}.mo\"),\n"
         "     []([[maybe_unused]] std::uint64_t n) { return static_cast<std::uint64_t>(${CMAKE_MATCH_1}); }},\n")
  add_custom_command(
    OUTPUT ${compiled}/${name}.mo
    COMMAND ${MSGFMT} --check-format --no-hash --endianness=little -o ${compiled}/${name}.mo ${catalogue}
    DEPENDS ${catalogue})
  list(APPEND compiled_files ${compiled}/${name}.mo)
endforeach()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/translations.cpp @ONLY CONTENT [[
#include <algorithm>

#include "ui/languages.hpp"

std::span<const wakka::Language> wakka::translations() {
  const auto catalogue = [](std::string_view file) { return std::ranges::find(catalogues(), file, &Asset::path)->text; };
  static const Language all[] = {
@languages@  };
  return all;
}
]])
target_sources(wakka_ui PRIVATE ${PROJECT_BINARY_DIR}/translations.cpp)
wakka_embed(wakka_ui ui/languages.hpp catalogues ${compiled} *.mo ${compiled_files})
