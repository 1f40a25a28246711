# Writes OUTPUT, a C++ file in which the function FUNCTION of HEADER gives the files below FOLDER that match PATTERN.
# They are lists of characters, because Microsoft's compiler limits the length of a string literal.
file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/${PATTERN}")
list(SORT paths)
set(number 0)
foreach(path IN LISTS paths)
  math(EXPR number "${number} + 1")
  file(READ "${FOLDER}/${path}" bytes HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND arrays "  static constexpr char file_${number}[] = {\n${bytes}};\n")
  string(APPEND entries "    {\"${path}\", {file_${number}, sizeof(file_${number})}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"${HEADER}\"

std::span<const wakka::Asset> wakka::${FUNCTION}() {
${arrays}
  static constexpr Asset assets[] = {
${entries}  };
  return assets;
}
")
