#include "maze/formats/formats.hpp"

#include <algorithm>

#include "maze/formats/text_rows.hpp"

namespace wakka {
namespace {

constexpr std::array<MazeFormat, 5> formats{{
    {"maze", read_native_maze, write_native_maze, true},
    {"lay", read_berkeley_maze, write_berkeley_maze},
    {"dat", read_console_maze, write_console_maze, false, console_columns, console_rows},
    {"walls", read_walls_maze, write_walls_maze, true},
    {"pocket", read_pocket_maze, write_pocket_maze, false, pocket_columns},
}};

const MazeFormat& format_for(std::string_view extension) {
  return *std::ranges::find(formats, extension, &MazeFormat::extension);
}

}  // namespace

std::span<const MazeFormat> maze_formats() { return formats; }

const MazeFormat& recognise_maze(std::string_view bytes, const Path& name) {
  const std::string extension = extension_of(name);
  const std::string text = decode_text(bytes);
  const auto count_of = [&](char character) { return std::ranges::count(text, character); };
  const auto unprintable = std::ranges::count_if(
      bytes, [](char byte) { return (byte > 0 && byte < '\t') || (byte > '\r' && byte < ' ' && byte != '\x1B'); });
  if (unprintable > std::ssize(bytes) / 16 || count_of('\0') > std::ssize(bytes) / 16) return format_for("pocket");
  if (text.starts_with("format:")) return format_for("maze");
  if (count_of('%') > std::max<std::ptrdiff_t>(count_of('#'), extension == "lay" ? 0 : 3)) return format_for("lay");
  if ((count_among(text, "#+") <= 3 || count_of(':') == 0) &&
      count_among(text, "0123456789") > count_among(text, "#%.+")) {
    if (!read_walls_maze(bytes).has_errors()) return format_for("walls");
    return format_for(extension == "dat" || !read_console_maze(bytes).has_errors() ? "dat" : "walls");
  }
  const bool says_nothing = count_among(text, "#+.") == 0;
  return format_for(says_nothing && std::ranges::count(formats, extension, &MazeFormat::extension) > 0 ? extension
                                                                                                       : "maze");
}

}  // namespace wakka
