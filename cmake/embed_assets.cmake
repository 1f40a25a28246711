# Writes OUTPUT, a C++ file that holds every file below ASSETS.
file(GLOB_RECURSE paths RELATIVE "${ASSETS}" "${ASSETS}/*")
list(SORT paths)
set(entries "")
foreach(path IN LISTS paths)
  file(READ "${ASSETS}/${path}" text)
  string(APPEND entries "    {\"${path}\", R\"asset(${text})asset\"},\n")
endforeach()
# The one binary file.
file(READ "${ASSETS}/../examples/perfect-game.wakka" bytes HEX)
string(LENGTH "${bytes}" digits)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
string(APPEND entries "    {\"perfect-game.wakka\", {\"${bytes}\", ${digits} / 2}},\n")
file(WRITE "${OUTPUT}" "#include \"core/assets.hpp\"

std::span<const wakka::Asset> wakka::all_assets() {
  static constexpr Asset assets[] = {
${entries}  };
  return assets;
}
")
