#include "os/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace inarow::os {

FileLock::FileLock(const std::filesystem::path& path)
    : descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      contended_(descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 &&
                 errno == EWOULDBLOCK) {}

FileLock::~FileLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace inarow::os
