#pragma once

#include <system_error>
#include <vector>

#include "app/invocation.hpp"
#include "lab/match/setup.hpp"

// The options that say what match to play, and how to read them.
namespace inarow::app {

inline constexpr Option kMatchOpeningsOption{
    "--openings", "FILE", tr("Openings, one a line; otherwise they are generated")};

/// Those in the file that --openings names, if it is given.
[[nodiscard]] std::vector<match::Opening> read_opening_list(const Invocation& call,
                                                            const RuleSet& rules);

[[nodiscard]] std::vector<Option> match_setup_options();
/// Only what generating openings needs: the rules, the number of stones and the seed.
[[nodiscard]] match::Setup read_opening_setup(const Invocation& call);
[[nodiscard]] match::Setup read_match_setup(const Invocation& call);

[[nodiscard]] UsageError unreadable_match_file(const Invocation& call, const std::string& path,
                                               const std::error_code& error);

}  // namespace inarow::app
