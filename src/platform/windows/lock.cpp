#include <windows.h>

#include <memory>

#include "platform/files.hpp"

namespace wakka {

/// One lock serves for all folders.
void while_locked(const Path& /*folder*/, const std::function<void()>& work) {
  const std::unique_ptr<void, decltype(&CloseHandle)> mutex(CreateMutexW(nullptr, FALSE, L"wakka-files"), CloseHandle);
  WaitForSingleObject(mutex.get(), INFINITE);
  const std::unique_ptr<void, decltype(&ReleaseMutex)> held(mutex.get(), ReleaseMutex);
  work();
}

}  // namespace wakka
