#include "os/browser.hpp"

#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "os/posix/descriptor.hpp"

namespace inarow::os {

bool open_in_browser(const std::string& address) {
  // The shell leaves at once, so that the browser is nobody's child and outlives our Ctrl-C.
  // Without a display, xdg-open would start a text browser that nobody can see.
  std::array<std::string, 4> words{"sh", "-c", R"(
    exec </dev/null >/dev/null 2>&1
    own=${DISPLAY:+xdg-open}
    case $OSTYPE in darwin*) own=open ;; esac
    for opener in "${BROWSER%%:*}" $own ${WAYLAND_DISPLAY:+xdg-open} wslview; do
      if command -v "$opener"; then "$opener" "$0" & exit 0; fi
    done
    exit 1)",
                                   address};
  std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(),
                                 words[3].data()};
  posix_spawnattr_t detached;
  posix_spawnattr_init(&detached);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&detached, &none);
  posix_spawnattr_setflags(&detached, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
  pid_t shell = 0;
  const int error = posix_spawn(&shell, "/bin/sh", nullptr, &detached, arguments.data(), environ);
  posix_spawnattr_destroy(&detached);
  int status = 0;
  return error == 0 && waitpid(shell, &status, 0) == shell && status == 0;
}

}  // namespace inarow::os
