#include "support/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {
thread_local std::size_t allocations = 0;
}

std::size_t wakka::allocations_so_far() { return allocations; }

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define WAKKA_SANITIZER_OWNS_THE_HEAP
#endif
#endif

#ifdef WAKKA_SANITIZER_OWNS_THE_HEAP
// NOLINTNEXTLINE(*-reserved-identifier, *-identifier-naming): the sanitizers call this by name.
extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) { ++allocations; }
#else
void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size + 1)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
#endif
