// The program that child_process_test.cpp starts. Its first argument says what it does.
#include <windows.h>

#include <iostream>
#include <string>

#include "os/arguments.hpp"
#include "os/streams.hpp"

int main(int argc, char** argv) {
  const inarow::os::StandardStreams streams;
  const auto arguments = inarow::os::program_arguments(argc, argv);
  const std::string& task = arguments.at(0);
  if (task == "arguments") {
    for (const std::string& argument : arguments) std::cout << '[' << argument << ']';
  } else if (task == "echo") {
    for (std::string line; std::getline(std::cin, line);) {
      std::cerr << line.size() << ';';
      std::cout << line + '\n' << std::flush;
    }
    return 7;
  } else if (task == "parent") {
    std::string line = std::string("\"") + argv[0] + "\" sleep";
    STARTUPINFOA start{sizeof start};
    PROCESS_INFORMATION started{};
    CreateProcessA(nullptr, line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &start,
                   &started);
    std::cout << std::to_string(started.dwProcessId) << std::flush;
  } else {
    Sleep(INFINITE);
  }
}
