#include <cstring>

#include "engine/eval/network.hpp"

namespace inarow::embedded {
std::string_view trained_network();
}

namespace inarow::engine::eval {
namespace {

constexpr BinaryFormat kNetworkFormat{"inarowNN", 3};
constexpr BinaryFormat kSecondNetworkFormat{"inarowNN", 2};
constexpr BinaryFormat kFirstNetworkFormat{"inarowNN", 1};
constexpr std::array<std::int16_t, 2> kShape{kChannels, kHidden};

/// Version 1 has no outlooks, second layer or swings.
struct FirstHead {
  Layer<kWidth, kHidden> first;
  std::array<Hidden, kSummaryCount> mover_biases;
  std::array<Hidden, kSummaryCount> opponent_biases;
  Hidden value;
  Layer<kHidden, 2 * kWidth> query;
  std::array<std::array<std::int16_t, 2 * kWidth>, kPressureCount> query_biases;
  std::array<std::int16_t, kPressureCount> shortlist_bonuses;
};

template <int kInputs, int kOutputs, class Larger>
void copy_weights(const Layer<kInputs, kOutputs>& from, Larger& to) {
  for (int input = 0; input < kInputs; ++input) {
    for (int output = 0; output < kOutputs; ++output) {
      to.weights[to.place(input, output)] = from.weights[from.place(input, output)];
    }
  }
}

/// `head` starts as zeros, which is what the missing weights become.
void adopt(const FirstHead& stored, Head& head) {
  copy_weights(stored.first, head.first);
  copy_weights(stored.query, head.query);
  head.mover_biases = stored.mover_biases;
  head.opponent_biases = stored.opponent_biases;
  std::ranges::copy(stored.shortlist_bonuses, head.shortlist_bonuses.begin());
  std::ranges::copy(stored.value, head.outputs[kValue].begin());
  for (int i = 0; i < kPressureCount; ++i) {
    std::ranges::copy(stored.query_biases[i], head.query_biases[i].begin());
  }
}

void adopt(const Head& stored, Head& head) { head = stored; }

/// Files hold Black's channels alone: White's are those of the recoloured window.
using HalfRow = std::array<std::int8_t, kChannels>;

template <class StoredHead = Head, int kPerspectives = kPerspectiveCount>
struct Stored {
  std::array<std::int16_t, 2> shape;
  std::int16_t rules;
  std::array<Weights, kPerspectives> tables;
  std::array<StoredHead, kPerspectives> heads;
  std::array<HalfRow, kWindowCount> rows;
  std::array<HalfRow, kWindowCount> gates;
};
static_assert(std::has_unique_object_representations_v<Stored<>>);

void pack(const std::vector<Row>& rows, std::span<HalfRow> halves) {
  for (int window = 0; window < kWindowCount; ++window) {
    for (int i = 0; i < kChannels; ++i) halves[window][i] = rows[window][i][0];
  }
}

void unpack(std::span<const HalfRow> halves, std::vector<Row>& rows) {
  for (int window = 0; window < kWindowCount; ++window) {
    const HalfRow black = halves[window];
    const HalfRow white = halves[recoloured(window)];
    Row row;
    for (int i = 0; i < kChannels; ++i) {
      row[i][0] = black[i];
      row[i][1] = white[i];
    }
    rows[window] = row;
  }
}

template <class Number, class Block>
bool is_within(const Block& block, Number limit) {
  const auto* bytes = reinterpret_cast<const char*>(&block);
  Number least = 0;
  Number most = 0;
  for (std::size_t at = 0; at < sizeof block; at += sizeof(Number)) {
    Number number = 0;
    std::memcpy(&number, bytes + at, sizeof number);
    least = std::min(least, number);
    most = std::max(most, number);
  }
  return -limit <= least && most <= limit;
}

template <class StoredHead, int kPerspectives>
Result<std::shared_ptr<const Network>, BinaryFileError> network_of(
    const std::vector<std::int16_t>& numbers) {
  if (numbers.size() < kShape.size() ||
      !std::equal(kShape.begin(), kShape.end(), numbers.begin())) {
    return failure(BinaryFileError::kOtherShape);
  }
  const auto stored = std::make_unique<Stored<StoredHead, kPerspectives>>();
  if (numbers.size() != sizeof *stored / 2) return failure(BinaryFileError::kDamaged);
  std::memcpy(static_cast<void*>(stored.get()), numbers.data(), sizeof *stored);
  if (!is_within<std::int16_t>(stored->heads, kHeadLimit) ||
      !is_within<std::int8_t>(stored->rows, kRowLimit) ||
      !is_within<std::int8_t>(stored->gates, kRowLimit)) {
    return failure(BinaryFileError::kDamaged);
  }
  auto network = std::make_shared<Network>();
  network->rules = stored->rules;
  for (int perspective = 0; perspective < kPerspectiveCount; ++perspective) {
    network->tables.perspectives[perspective] =
        stored->tables[stored_perspective(perspective, kPerspectives)];
    adopt(stored->heads[stored_perspective(perspective, kPerspectives)],
          network->heads[perspective]);
  }
  unpack(stored->rows, network->rows);
  unpack(stored->gates, network->gates);
  return network;
}

}  // namespace

std::string write_network(const Network& network) {
  const auto stored = std::make_unique<Stored<>>();
  stored->shape = kShape;
  stored->rules = static_cast<std::int16_t>(network.rules);
  stored->tables = network.tables.perspectives;
  stored->heads = network.heads;
  pack(network.rows, stored->rows);
  pack(network.gates, stored->gates);
  std::vector<std::int16_t> numbers(sizeof *stored / 2);
  std::memcpy(numbers.data(), stored.get(), sizeof *stored);
  return write_checksummed(kNetworkFormat, numbers);
}

Result<std::shared_ptr<const Network>, BinaryFileError> read_network(std::string_view bytes) {
  using Reader = decltype(&network_of<Head, kPerspectiveCount>);
  const std::pair<BinaryFormat, Reader> versions[] = {
      {kNetworkFormat, network_of<Head, kPerspectiveCount>},
      {kSecondNetworkFormat, network_of<Head, kOldPerspectiveCount>},
      {kFirstNetworkFormat, network_of<FirstHead, kOldPerspectiveCount>}};
  for (const auto& [format, read] : versions) {
    const auto numbers = read_checksummed(format, bytes);
    if (numbers || numbers.error() != BinaryFileError::kOtherVersion) return numbers.and_then(read);
  }
  return failure(BinaryFileError::kOtherVersion);
}

std::shared_ptr<const Network> built_in_network() {
  static const auto network = read_network(embedded::trained_network()).value();
  return network;
}

}  // namespace inarow::engine::eval
