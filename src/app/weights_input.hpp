#pragma once

#include "app/invocation.hpp"
#include "base/checksummed_file.hpp"
#include "engine/config.hpp"

// Reading the files that training makes.
namespace inarow::app {

inline constexpr Option kWeightsOption{
    "--weights", "FILE", tr("Play by this network or these tables; 'tables' is the built-in ones")};

/// The file's bytes, or "path: cause" in the user's language.
[[nodiscard]] Result<std::string, std::string> read_training_file(const Invocation& call,
                                                                  const std::string& path);
[[nodiscard]] std::string about_file(const Invocation& call, std::string_view path,
                                     std::string_view cause);
[[nodiscard]] std::string about_file(const Invocation& call, std::string_view path,
                                     BinaryFileError error);

/// The config that the option names, if it is given.
[[nodiscard]] std::optional<engine::Config> read_engine_config(
    const Invocation& call, const Option& option = kWeightsOption);

}  // namespace inarow::app
