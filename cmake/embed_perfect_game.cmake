# Writes OUTPUT, a C++ file that holds the bytes of REPLAY.
file(READ "${REPLAY}" bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include \"app/storage/perfect_game.hpp\"

std::string_view wakka::perfect_game_replay() {
  static constexpr unsigned char bytes[] = {${bytes}};
  return {reinterpret_cast<const char*>(bytes), sizeof(bytes)};
}
")
