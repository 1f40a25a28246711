# Writes OUTPUT, a C++ file that holds every file below ASSETS.
file(GLOB_RECURSE paths RELATIVE "${ASSETS}" "${ASSETS}/*")
list(SORT paths)
set(entries "")
foreach(path IN LISTS paths)
  file(READ "${ASSETS}/${path}" text)
  string(APPEND entries "    {\"${path}\", R\"asset(${text})asset\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/assets.hpp\"

std::span<const wakka::Asset> wakka::all_assets() {
  static constexpr Asset assets[] = {
${entries}  };
  return assets;
}
")
