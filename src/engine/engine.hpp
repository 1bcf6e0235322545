#pragma once

#include <cstddef>
#include <memory>
#include <stop_token>

#include "engine/analysis.hpp"
#include "rules/position.hpp"

namespace inarow::engine {

struct Config;

/// Finds the best moves under any rule set. Cheap to make: memory is taken at the first search.
/// One thread at a time may call it; separate engines share nothing that changes.
class Engine {
 public:
  static constexpr std::size_t kDefaultTableBytes = std::size_t{32} << 20;

  explicit Engine(std::size_t table_bytes = kDefaultTableBytes);
  ~Engine();

  /// Blocks until a limit is met. However early it is stopped, it has a legal move.
  [[nodiscard]] Analysis search(const Position& position, const Limits& limits,
                                const std::stop_token& stop = {}, const Progress& progress = {});

  /// The hash table's upper size. The engine needs about 10 MB more, and 1 MB for each thread.
  void set_table_bytes(std::size_t bytes);
  /// Forgets earlier searches.
  void clear();
  /// Plays five in a row by this instead of the strongest built-in config.
  void configure(const Config& config);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace inarow::engine
