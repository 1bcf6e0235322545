#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <string>

#include "support/scratch_folder.hpp"

namespace inarow::test {

struct Finished {
  int status;
  std::string out;
  std::string err;
};

/// Runs a shell command in `home`, in English, with its saved data and settings kept there.
inline Finished run_shell(const ScratchFolder& home, const std::string& command,
                          const std::string& input = "") {
  std::ofstream(home.path() / "stdin", std::ios::binary) << input;
  const std::string script = "cd '" + home.path().string() +
                             "' && export XDG_DATA_HOME=$PWD/data XDG_CONFIG_HOME=$PWD/config "
                             "LC_ALL=C.UTF-8 && (" +
                             command + ") <stdin >stdout 2>stderr";
  const int status = std::system(script.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_text(home.path() / "stdout"),
          read_text(home.path() / "stderr")};
}

#ifdef INAROW_PROGRAM
inline Finished run_inarow(const ScratchFolder& home, const std::string& arguments,
                           const std::string& input = "") {
  return run_shell(home, "'" INAROW_PROGRAM "' " + arguments, input);
}

inline Finished run_inarow(const std::string& arguments, const std::string& input = "") {
  return run_inarow(ScratchFolder{}, arguments, input);
}
#endif

}  // namespace inarow::test
