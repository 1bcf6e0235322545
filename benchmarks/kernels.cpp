// Times each of the network's kernels on the positions of one game:
//   cmake --build --preset release --target kernel-benchmark && build/release/kernel-benchmark
#include <iostream>

#include "engine/engine.hpp"
#include "engine/eval/kernel.hpp"

namespace {

using namespace inarow;
using namespace inarow::engine;

constexpr int kRepeats = 10'000;
constexpr int kUsualShortlist = 12;

std::vector<five::Board> boards_of_a_game() {
  std::vector<five::Board> boards;
  Engine engine;
  Position position;
  for (const Point point : {Point{4, 4}, {9, 8}, {10, 3}}) position.play_legal(point);
  while (position.stone_count() < 40 && !position.outcome().is_over()) {
    const Move move = engine.search(position, {.nodes = 5000}).best();
    boards.emplace_back(position).play(five::square_of(move));
    position.play_legal(move);
  }
  return boards;
}

/// The seconds for kRepeats values, and as many scorings of moves.
std::array<double, 2> time_on(const eval::Kernel& kernel, const five::Board& board) {
  const eval::Network& network = *eval::built_in_network();
  const auto field = std::make_unique<eval::CoarseField>();
  eval::Pool fresh;
  eval::start_afresh(network, board, fresh, *field);
  const auto paired_rays = std::make_unique<eval::PairedRays>(network.neighbours);
  const auto sharp = std::make_unique<eval::Descriptions>();
  const eval::KernelInput given{network, *paired_rays, network.heads[0], board, *field};
  eval::BothHidden hidden;
  Clock::time_point start = Clock::now();
  for (int i = 0; i < kRepeats; ++i) {
    eval::Pool pool = fresh;
    eval::Overwritten old;
    kernel.follow_stone(network, board, pool, *field, old);
    sharp->clear();
    kernel.hidden_layers(given, pool, *sharp, hidden);
  }
  const double value_seconds = seconds_since(start);

  five::SquareList near;
  board.find_near(near);
  five::SquareList moves;
  for (int i = 0; i < kUsualShortlist; ++i) moves.add(near[i * near.size() / kUsualShortlist]);
  std::array<std::int16_t, kUsualShortlist> scores;
  eval::Query query;
  start = Clock::now();
  for (int i = 0; i < kRepeats; ++i) {
    kernel.query_layer(given.head, five::Pressure::kNone, hidden, query);
    kernel.score_moves(given, *sharp, query, moves, scores.data());
  }
  return {value_seconds, seconds_since(start)};
}

}  // namespace

int main() {
  const auto boards = boards_of_a_game();
  for (const eval::Kernel& kernel : eval::usable_kernels()) {
    std::array<double, 2> nanoseconds{};
    for (const five::Board& board : boards) {
      const auto seconds = time_on(kernel, board);
      for (const int i : {0, 1}) nanoseconds[i] += seconds[i] * 1e9 / kRepeats / boards.size();
    }
    std::cout << kernel.name << ": value " << static_cast<int>(nanoseconds[0]) << " ns, moves "
              << static_cast<int>(nanoseconds[1]) << " ns\n";
  }
}
