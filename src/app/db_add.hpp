#pragma once

#include <string>

#include "app/invocation.hpp"
#include "collection/collection.hpp"

namespace inarow::app {

/// Adds the files and folders that the operands name. Returns the exit status.
[[nodiscard]] int add_to_collection(const Invocation& call, const collection::Collection& games);
/// What the collection lists an operand's games under: its full path.
[[nodiscard]] std::string source_name(const std::string& operand);

}  // namespace inarow::app
