// libFuzzer's entry points. WAKKA_FUZZ names the target, and the last argument is its corpus.

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "core/text.hpp"
#include "fuzz/targets.hpp"
#include "platform/files.hpp"

namespace {
const wakka::FuzzTarget* chosen = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  using namespace wakka;
  const char* name = std::getenv("WAKKA_FUZZ");
  const auto target =
      std::ranges::find(fuzz_targets(), std::string_view(name == nullptr ? "" : name), &FuzzTarget::name);
  if (target == fuzz_targets().end()) {
    for (const FuzzTarget& known : fuzz_targets()) std::cout << known.name << '\n';
    std::exit(0);
  }
  chosen = &*target;
  const Path corpus = (*arguments)[*count - 1];
  if (!std::filesystem::is_directory(corpus)) return 0;
  int number = 0;
  for (const std::string& seed : fuzz_seeds(chosen->name)) write_file(corpus / concat("seed-", ++number), seed);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  chosen->run({bytes, size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
