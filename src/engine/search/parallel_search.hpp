#pragma once

#include <memory>
#include <vector>

#include "engine/search/root.hpp"

namespace inarow::engine::search {

/// The five-in-a-row search for one rule set: threads that deepen the same position and help each
/// other through the hash table.
class ParallelSearch {
 public:
  ParallelSearch(Config config, HashTable& table) : config_(std::move(config)), table_(table) {}

  /// For a position that has a legal point.
  [[nodiscard]] Analysis search(const Position& position, const Limits& limits, Budget& budget,
                                const Progress& progress);

 private:
  void lead(Root& root, const Limits& limits, Budget& budget, const Progress& progress);
  void play_out(Position position, Line& line, const Budget& whole);

  Config config_;
  HashTable& table_;
  std::vector<std::unique_ptr<Searcher>> searchers_;
};

}  // namespace inarow::engine::search
