#include <iostream>

#include "app/language.hpp"
#include "app/program.hpp"
#include "os/arguments.hpp"
#include "os/streams.hpp"
#include "text/message.hpp"

int main(int argc, char** argv) {
  using namespace inarow;
  const os::StandardStreams streams;
  const auto arguments = os::program_arguments(argc, argv);
  const int status = app::run_program(arguments);
  if (streams.errors_would_vanish()) {
    std::cerr << say(app::choose_language(arguments), tr("Press Enter to close this window."));
    std::cin.clear();
    std::cin.get();
  }
  return status;
}
