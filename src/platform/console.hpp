#pragma once

// Standard input and output, which may be a terminal, a file or a pipe.

#include <cstdio>
#include <string_view>

namespace wakka {

/// Makes the three standard streams carry bytes unchanged, and a terminal obey escape sequences. Call it first.
void prepare_standard_streams();

bool is_terminal(std::FILE* stream);

/// Writes UTF-8. Returns false, and sets `errno`, if it cannot.
bool write_text(std::FILE* stream, std::string_view text);

/// Windows gives a program that is started by a click a console of its own. This closes such a one.
void close_own_console();

/// Waits until there is something to read on standard input, or the time is up. Returns false if the input has gone.
/// Not on Windows.
bool wait_for_input(int milliseconds);

}  // namespace wakka
