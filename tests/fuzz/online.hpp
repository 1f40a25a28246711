#pragma once

// The two ends of online play. An input is a conversation: frames, with two bytes of 0xFF between them.

#include <string>
#include <vector>

namespace wakka {

/// The first byte of each frame says which client sends it, and how much time has passed.
void fuzz_server(std::string_view bytes);
void fuzz_client(std::string_view bytes);

std::vector<std::string> conversations_with(std::string_view target);

}  // namespace wakka
