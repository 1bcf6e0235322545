#pragma once

#include "engine/eval/network.hpp"
#include "engine/search/tuning.hpp"

namespace inarow::engine {

/// What the five-in-a-row search plays by.
struct Style {
  std::shared_ptr<const eval::Tables> tables;
  /// May be null. It corrects `tables`, which are its own.
  std::shared_ptr<const eval::Network> network;
  search::Tuning tuning;

  [[nodiscard]] static Style of(std::shared_ptr<const eval::Tables> tables) {
    return {std::move(tables)};
  }
  [[nodiscard]] static Style of(const std::shared_ptr<const eval::Network>& network) {
    return {{network, &network->tables}, network, search::kNetworkTuning};
  }
  [[nodiscard]] static Style strongest() { return of(eval::built_in_network()); }

  /// Itself, or the built-in tables if it has a network that does not play the rule.
  [[nodiscard]] Style under(Rule rule) const {
    return network && !network->plays(rule) ? of(eval::built_in_tables()) : *this;
  }
};

}  // namespace inarow::engine
