#include "engine/engine.hpp"

#include <bit>

#include "engine/general/search.hpp"
#include "engine/search/parallel_search.hpp"

namespace inarow::engine {
namespace {

/// A short search is quicker in a small table: there are fewer pages to fault in and to wipe.
std::size_t useful_table_bytes(const Limits& limits, std::size_t most) {
  constexpr double kBytesPerNode = 16;
  constexpr double kNodesPerMillisecond = 3000;
  auto nodes = static_cast<double>(limits.nodes.value_or(most));
  if (limits.time) {
    nodes = std::min(nodes, kNodesPerMillisecond * limits.threads * limits.time->count());
  }
  const double bytes = std::clamp(nodes * kBytesPerNode, 65536.0, 65536.0 + most);
  return std::min(std::bit_ceil(static_cast<std::size_t>(bytes)), most);
}

bool has_legal_point(const Position& position) {
  return std::ranges::any_of(position.rules().points(),
                             [&](Point point) { return position.is_legal(point); });
}

}  // namespace

struct Engine::State {
  std::size_t table_bytes;
  std::optional<Config> config;
  search::HashTable table;
  /// It is built for one rule set.
  std::optional<search::ParallelSearch> five_search;
  RuleSet search_rules;
};

Engine::Engine(std::size_t table_bytes) : state_(new State{table_bytes}) {}
Engine::~Engine() = default;

Analysis Engine::search(const Position& position, const Limits& limits, const std::stop_token& stop,
                        const Progress& progress) {
  if (position.outcome().is_over()) return {};
  if (!has_legal_point(position) || limits.only_moves == std::vector{kPass}) {
    return {{Line{{kPass}}}};
  }
  if (position.rules().k() != 5) return general::search(position, limits, stop, progress);

  search::Budget budget(limits, stop);
  State& state = *state_;
  if (!state.five_search || state.search_rules != position.rules()) {
    const Config config = state.config ? *state.config : Config::strongest();
    state.five_search.emplace(config.under(position.rules().rule()), state.table);
    state.search_rules = position.rules();
    clear();
  }
  state.table.prepare(useful_table_bytes(limits, state.table_bytes));
  return state.five_search->search(position, limits, budget, progress);
}

void Engine::set_table_bytes(std::size_t bytes) {
  if (bytes < state_->table_bytes) clear();
  state_->table_bytes = bytes;
}

void Engine::clear() { state_->table.clear(); }

void Engine::configure(const Config& config) {
  state_->config = config;
  state_->five_search.reset();
}

}  // namespace inarow::engine
