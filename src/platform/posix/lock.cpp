#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <memory>

#include "platform/files.hpp"

namespace wakka {

void while_locked(const Path& folder, const std::function<void()>& work) {
  int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  const std::unique_ptr<int, void (*)(const int*)> closer(&descriptor, [](const int* open) { ::close(*open); });
  ::flock(descriptor, LOCK_EX);  // Where there are no locks, the work is still better done than not.
  work();
}

}  // namespace wakka
