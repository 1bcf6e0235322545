#pragma once

#include "engine/eval/network.hpp"
#include "engine/search/tuning.hpp"

namespace inarow::engine {

/// What the five-in-a-row search plays by.
struct Config {
  std::shared_ptr<const eval::Tables> tables;
  /// May be null. It corrects `tables`, which are its own.
  std::shared_ptr<const eval::Network> network;
  search::Tuning tuning;

  [[nodiscard]] static Config of(std::shared_ptr<const eval::Tables> tables) {
    return {std::move(tables)};
  }
  [[nodiscard]] static Config of(const std::shared_ptr<const eval::Network>& network) {
    return {{network, &network->tables}, network, search::kNetworkTuning};
  }
  [[nodiscard]] static Config strongest() { return of(eval::built_in_network()); }

  /// Itself, or the built-in tables if it has a network that does not play the rule.
  [[nodiscard]] Config under(Rule rule) const {
    return network && !network->plays(rule) ? of(eval::built_in_tables()) : *this;
  }
};

}  // namespace inarow::engine
