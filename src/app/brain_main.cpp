#include <iostream>

#include "front/gomocup/brain.hpp"
#include "os/interrupt.hpp"
#include "os/streams.hpp"

// Arguments are ignored, because managers add their own.
int main() {
  const inarow::os::StandardStreams streams;
  inarow::os::survive_file_size_limit();
  inarow::gomocup::EngineMoveSource source;
  inarow::gomocup::run_brain(*std::cin.rdbuf(), std::cout, source);
}
