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

void update_pool(const Network& network, const five::Board& board, Pool& pool) {
  add_to(pool, features_of(network, windows_at(board, board.last_move())), -1);
  for (const five::Board::Change& change : board.last_changes()) {
    Windows windows = windows_at(board, change.square);
    add_to(pool, features_of(network, windows), 1);
    windows[change.direction] = change.old_window();
    add_to(pool, features_of(network, windows), -1);
  }
}

template <int kInputs, int kOutputs>
int output_of(const Layer<kInputs, kOutputs>& layer, const std::int16_t* inputs, int output) {
  int sum = 0;
  for (int input = 0; input < kInputs; ++input) {
    sum += inputs[input] * layer.weights[layer.place(input, output)];
  }
  return sum >> kHeadShift;
}

void hidden_layer(const Head& head, const five::Board& board, const Pool& pool, Hidden& hidden) {
  static_assert(kPoolShift == kHeadShift);
  std::array<std::int16_t, kWidth> inputs;
  for (int i = 0; i < kWidth; ++i) {
    const int side = index_of(i < kChannels ? board.mover() : board.waiter());
    inputs[i] = std::clamp<std::int16_t>(pool[side][i % kChannels], 0, kPoolLimit);
  }
  const Hidden& mover_bias = head.mover_biases[threat_summary(board, board.mover())];
  const Hidden& waiter_bias = head.waiter_biases[threat_summary(board, board.waiter())];
  for (int i = 0; i < kHidden; ++i) {
    const int sum = output_of(head.hidden, inputs.data(), i) + mover_bias[i] + waiter_bias[i];
    hidden[i] = static_cast<std::int16_t>(std::clamp(sum, 0, kHeadLimit));
  }
}

void query_layer(const Head& head, five::Pressure pressure, const Hidden& hidden, Query& query) {
  const Query& bias = head.query_biases[static_cast<int>(pressure)];
  for (int i = 0; i < 2 * kWidth; ++i) {
    const int sum = output_of(head.query, hidden.data(), i) + bias[i];
    query[i] = static_cast<std::int16_t>(std::clamp(sum, -kHeadLimit, kHeadLimit));
  }
}

/// The coarse features along each of the move's lines, weighed by that line's gate.
int context_of(const MoveQuestion& question, const CoarseFeatures& coarse, five::Square move,
               int side, int channel) {
  int context = 0;
  for (int direction = 0; direction < 4; ++direction) {
    int along = 0;
    for (int offset = -kContextReach; offset <= kContextReach; ++offset) {
      along += coarse.entries[move + offset * five::kSteps[direction]][2 * channel + side];
    }
    const Row& gate = question.network.gates[question.board.window(move, direction)];
    context += std::min(along, kFeatureLimit) * gate[channel][side];
  }
  return context >> kContextDrop;
}

void score_moves(const MoveQuestion& question, CoarseFeatures& scratch, int* corrections) {
  constexpr int kDrop = kRowShift - kCoarseShift;
  const auto& [network, board, query, near, moves] = question;
  for (const five::Square square : near) {
    const Features features = features_of(network, windows_at(board, square));
    for (int i = 0; i < kWidth; ++i) {
      scratch.entries[square][i] = (features[i % 2][i / 2] + (1 << kDrop) / 2) >> kDrop;
    }
  }
  for (const five::Square move : moves) {
    const Features features = features_of(network, windows_at(board, move));
    int own = 0;
    int context = 0;
    for (int i = 0; i < kWidth; ++i) {
      const int side = index_of(i < kChannels ? board.mover() : board.waiter());
      own += query[i] * features[side][i % kChannels];
      context += query[kWidth + i] * context_of(question, scratch, move, side, i % kChannels);
    }
    *corrections++ = (own * (1 << (kContextToScore - kOwnToScore)) + context) >> kContextToScore;
  }
  for (const five::Square square : near) scratch.entries[square] = {};
}

}  // namespace

Pool fresh_pool(const Network& network, const five::Board& board) {
  five::SquareList empty;
  board.find_near(empty);
  board.find_far(empty);
  Pool pool{};
  for (const five::Square square : empty) {
    add_to(pool, features_of(network, windows_at(board, square)), 1);
  }
  return pool;
}

Kernel plain_kernel() { return {"plain", update_pool, hidden_layer, query_layer, score_moves}; }

}  // namespace inarow::engine::eval
