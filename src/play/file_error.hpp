#pragma once

#include <filesystem>
#include <string>
#include <system_error>
#include <variant>

#include "records/problem.hpp"

namespace inarow::play {

/// A field of our own is missing or makes no sense. With no name, the whole file makes none.
struct BadField {
  std::string name;
};

struct NewerFormat {
  int version = 0;
};

/// Why a saved game or the settings cannot be used.
using FileError = std::variant<std::error_code, records::Problem, BadField, NewerFormat>;

struct DamagedFile {
  std::filesystem::path path;
  FileError error;
};

struct NotSaved {
  std::filesystem::path path;
  std::error_code error;
};

}  // namespace inarow::play
