#include <numeric>

#include "engine/eval/kernel.hpp"

namespace inarow::engine::eval {
namespace {

using Windows = std::array<int, 4>;
/// By side, then channel.
using Features = std::array<std::array<int, kChannels>, 2>;

Windows windows_at(const five::Board& board, five::Square square) {
  return {board.window(square, 0), board.window(square, 1), board.window(square, 2),
          board.window(square, 3)};
}

Features features_of(const Network& network, const Windows& windows) {
  Features features;
  for (int side = 0; side < 2; ++side) {
    for (int channel = 0; channel < kChannels; ++channel) {
      int sum = 0;
      for (const int window : windows) sum += network.rows[window][channel][side];
      features[side][channel] = std::clamp(sum, 0, kFeatureLimit);
    }
  }
  return features;
}

void add_to(Pool& pool, const Features& features, int sign) {
  for (int side = 0; side < 2; ++side) {
    for (int channel = 0; channel < kChannels; ++channel) {
      std::int16_t& sum = pool[side][channel];
      sum = static_cast<std::int16_t>(sum + sign * features[side][channel]);
    }
  }
}

/// Enters an empty square into the pool and the field.
void enter(const Network& network, const five::Board& board, five::Square square, Pool& pool,
           CoarseField& field) {
  const Features features = features_of(network, windows_at(board, square));
  add_to(pool, features, 1);
  for (int i = 0; i < kWidth; ++i) {
    field[square][i] = (features[i % 2][i / 2] + (1 << kCoarseDrop) / 2) >> kCoarseDrop;
  }
}

void follow_stone(const Network& network, const five::Board& board, Pool& pool, CoarseField& field,
                  Overwritten& old) {
  add_to(pool, features_of(network, windows_at(board, board.last_move())), -1);
  int count = 0;
  old.keep(count++, field, board.last_move());
  field[board.last_move()] = {};
  for (const five::Board::Change& change : board.last_changes()) {
    Windows windows = windows_at(board, change.square());
    windows[change.direction()] = change.old_window();
    add_to(pool, features_of(network, windows), -1);
    old.keep(count++, field, change.square());
    enter(network, board, change.square(), pool, field);
  }
  old.count = count;
}

/// Adds the layer's outputs to the biases in `sums`, and clips them from `least` to kHeadLimit.
template <int kInputs, int kOutputs>
void add_outputs(const Layer<kInputs, kOutputs>& layer, const std::int16_t* inputs, int least,
                 std::int16_t* sums) {
  for (int output = 0; output < kOutputs; ++output) {
    int sum = 0;
    for (int input = 0; input < kInputs; ++input) {
      sum += inputs[input] * layer.weights[layer.place(input, output)];
    }
    sums[output] = static_cast<std::int16_t>(
        std::clamp(sums[output] + (sum >> kHeadShift), least, kHeadLimit));
  }
}

/// Whose channel an input of the head is.
int side_of_input(const five::Board& board, int input) {
  return index_of(input < kChannels ? board.mover() : board.opponent());
}

/// The coarse features along each of the point's lines, weighed by their cells and then by that
/// line's gate, and those a knight's move away.
int context_of(const KernelInput& given, five::Square square, int side, int channel) {
  const Neighbours& neighbours = given.network.neighbours;
  const int role = side ^ index_of(given.board.mover());
  const auto coarse = [&](int step) { return given.field[square + step][2 * channel + side]; };
  int lines = 0;
  for (int direction = 0; direction < 4; ++direction) {
    int along = (coarse(0) << kRayShift) + (1 << kRayShift) / 2;
    for (const Ray ray : rays_from(given.board, square, direction)) {
      for (int i = 0; i < kRayLength; ++i) {
        along += coarse((i + 1) * ray.step) * neighbours.rays[ray.first_cell + i][role][channel];
      }
    }
    const Row& gate = given.network.gates[given.board.window(square, direction)];
    lines += std::clamp(along >> kRayShift, -kFeatureLimit, kFeatureLimit) * gate[channel][side];
  }
  int around = 0;
  for (const int step : kKnightSteps) around += coarse(step);
  const int knights = std::min(around, kFeatureLimit) * neighbours.knights[role][channel];
  return (lines >> kContextDrop) + (knights >> kContextDrop);
}

/// A point's features, context and outlook: what a Query weighs.
Query describe(const KernelInput& given, five::Square square) {
  const Features features = features_of(given.network, windows_at(given.board, square));
  Query numbers;
  std::array<std::int16_t, kWidth> inputs;
  for (int i = 0; i < kWidth; ++i) {
    const int side = side_of_input(given.board, i);
    numbers[i] = static_cast<std::int16_t>(features[side][i % kChannels] << kFeatureLift);
    numbers[kWidth + i] = static_cast<std::int16_t>(context_of(given, square, side, i % kChannels));
    inputs[i] = static_cast<std::int16_t>(numbers[i] + numbers[kWidth + i]);
  }
  std::ranges::copy(given.head.outlook_biases, &numbers[2 * kWidth]);
  add_outputs(given.head.outlook, inputs.data(), 0, &numbers[2 * kWidth]);
  return numbers;
}

void sum_sharp_points(const KernelInput& given, std::int16_t* inputs) {
  five::SquareList sharp;
  given.board.find_sharp(sharp);
  std::array<int, kHidden> sums{};
  for (const five::Square square : sharp) {
    const Query numbers = describe(given, square);
    for (int i = 0; i < kHidden; ++i) sums[i] += numbers[2 * kWidth + i];
  }
  for (int i = 0; i < kHidden; ++i) {
    inputs[i] = static_cast<std::int16_t>(std::min(sums[i], kSharpLimit) >> kSharpDrop);
  }
}

void hidden_layers(const KernelInput& given, const Pool& pool, Descriptions& /*sharp*/,
                   BothHidden& hidden) {
  static_assert(kPoolShift == kHeadShift);
  const Head& head = given.head;
  const five::Board& board = given.board;
  std::array<std::int16_t, kWidth + kHidden> inputs;
  for (int i = 0; i < kWidth; ++i) {
    inputs[i] =
        std::clamp<std::int16_t>(pool[side_of_input(board, i)][i % kChannels], 0, kPoolLimit);
  }
  sum_sharp_points(given, &inputs[kWidth]);
  const Hidden& mover_bias = head.mover_biases[threat_summary(board, board.mover())];
  const Hidden& opponent_bias = head.opponent_biases[threat_summary(board, board.opponent())];
  for (int i = 0; i < kHidden; ++i) {
    hidden[i] = static_cast<std::int16_t>(mover_bias[i] + opponent_bias[i]);
    hidden[kHidden + i] = head.second_biases[i];
  }
  add_outputs(head.first, inputs.data(), 0, hidden.data());
  add_outputs(head.second, hidden.data(), 0, &hidden[kHidden]);
}

void query_layer(const Head& head, five::Pressure pressure, const BothHidden& hidden,
                 Query& query) {
  query = head.query_biases[static_cast<int>(pressure)];
  add_outputs(head.query, hidden.data(), -kHeadLimit, query.data());
}

void score_moves(const KernelInput& given, const Descriptions& /*known*/, const Query& query,
                 const five::SquareList& moves, std::int16_t* corrections) {
  for (const five::Square move : moves) {
    const Query numbers = describe(given, move);
    *corrections++ = narrowed(std::inner_product(query.begin(), query.end(), numbers.begin(), 0) >>
                              kQueryToScore);
  }
}

}  // namespace

void start_afresh(const Network& network, const five::Board& board, Pool& pool,
                  CoarseField& field) {
  five::SquareList empty;
  board.find_near(empty);
  board.find_far(empty);
  pool = {};
  field = {};
  for (const five::Square square : empty) enter(network, board, square, pool, field);
}

Kernel plain_kernel() { return {"plain", follow_stone, hidden_layers, query_layer, score_moves}; }

}  // namespace inarow::engine::eval
