#pragma once

// Makes users' text safe to show, and to name a file with.

#include <string>
#include <string_view>

#include "core/text.hpp"
#include "core/text_decoder.hpp"
#include "core/unicode.hpp"

namespace wakka {

/// `text` with `?` for each character that could command a terminal or reorder a line.
std::string printable(std::string_view text);

/// The beginning of `text`, cut between characters.
std::string first_characters(std::string_view text, std::size_t count);

/// Web pages and word processors keep a drawing's blanks as no-break spaces.
std::string with_plain_spaces(std::string_view text);

/// Users' text for a message: printable, cut to a sensible length, and in quotes. What cannot be seen in it is named.
std::string quote(std::string_view text);

/// Whether Windows takes a file of this name, in lower case and without its extension, for a device.
bool is_a_windows_device(std::string_view name);

/// Users' text as part of a file name: letters of any script, digits and hyphens.
std::string file_name_from(std::string_view text);

}  // namespace wakka
