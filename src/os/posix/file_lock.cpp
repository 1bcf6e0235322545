#include "os/file_lock.hpp"

#include <sys/file.h>

#include "os/posix/descriptor.hpp"

namespace inarow::os {

struct FileLock::State {
  Descriptor file;
};

FileLock::FileLock(const std::filesystem::path& path) : state_(std::make_unique<State>()) {
  Descriptor& file = state_->file;
  file.reset(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  contended_ =
      file.is_open() && flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

FileLock::~FileLock() = default;

}  // namespace inarow::os
