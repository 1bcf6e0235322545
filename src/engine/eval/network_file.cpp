#include <cstring>

#include "engine/eval/network.hpp"
#include "os/pages.hpp"

namespace inarow::embedded {
std::string_view trained_network();
}

namespace inarow::engine::eval {
namespace {

constexpr std::int16_t kLatestVersion = 4;
constexpr BinaryFormat network_format(std::int16_t version) { return {"inarowNN", version}; }

/// What a file holds. A network that is smaller than today's opens with zeros for what it lacks,
/// and so judges as it always did.
struct Shape {
  int version = kLatestVersion;
  int channels = kChannels;
  int hidden = kHidden;

  [[nodiscard]] int perspectives() const {
    return version < 3 ? kOldPerspectiveCount : kPerspectiveCount;
  }
  /// Version 1 has no outlooks, second layer or swings.
  [[nodiscard]] bool is_deep() const { return version > 1; }
  [[nodiscard]] int factor_count() const {
    return version < 4 ? 0 : (kRayCellCount + 1) * 2 * channels;
  }
  /// From version 4 on, mirror images are stored once, as the window with the greater number.
  [[nodiscard]] int place_of(int window) const {
    if (version < 4) return window;
    const int kept = std::max(window, mirrored(window));
    return kept / kRayCount * (kept / kRayCount + 1) / 2 + kept % kRayCount;
  }
  [[nodiscard]] int row_bytes() const { return (place_of(kWindowCount - 1) + 1) * channels; }
};

/// Where each stored number of a list belongs in today's list.
using Places = std::vector<int>;

/// For a list of `sides` runs of channels, and then `layers` runs of hidden numbers.
Places places_of(Shape shape, int sides, int layers) {
  Places places;
  for (int i = 0; i < sides * shape.channels; ++i) {
    places.push_back(i / shape.channels * kChannels + i % shape.channels);
  }
  for (int i = 0; i < layers * shape.hidden; ++i) {
    places.push_back(sides * kChannels + i / shape.hidden * kHidden + i % shape.hidden);
  }
  return places;
}

/// Visits the numbers of a Head that a file holds, in the file's order.
template <class AnyHead, class Visit>
void for_each_stored(AnyHead& head, Shape shape, Visit visit) {
  const int deep = shape.is_deep() ? 1 : 0;
  const Places hidden = places_of(shape, 0, 1);
  const Places query = places_of(shape, 4, deep);
  const auto list = [&](auto& numbers, const Places& places) {
    for (const int place : places) visit(numbers[place]);
  };
  const auto layer = [&](auto& part, const Places& inputs, const Places& outputs) {
    for (std::size_t i = 0; i < inputs.size(); i += 2) {
      for (const int output : outputs) {
        visit(part.weights[part.place(inputs[i], output)]);
        visit(part.weights[part.place(inputs[i + 1], output)]);
      }
    }
  };
  if (shape.is_deep()) {
    layer(head.outlook, places_of(shape, 2, 0), hidden);
    list(head.outlook_biases, hidden);
  }
  layer(head.first, places_of(shape, 2, deep), hidden);
  for (auto& biases : head.mover_biases) list(biases, hidden);
  for (auto& biases : head.opponent_biases) list(biases, hidden);
  if (shape.is_deep()) {
    layer(head.second, hidden, hidden);
    list(head.second_biases, hidden);
    for (auto& weights : head.outputs) list(weights, places_of(shape, 0, 2));
  } else {
    list(head.outputs[kValue], hidden);
  }
  layer(head.query, hidden, query);
  for (auto& biases : head.query_biases) list(biases, query);
  const int bonuses = shape.is_deep() ? shape.channels : kPressureCount;
  for (int i = 0; i < bonuses; ++i) visit(head.shortlist_bonuses[i]);
}

using Bytes = std::span<const std::int8_t>;

bool is_within(Bytes bytes, int limit) {
  std::int8_t least = 0;
  std::int8_t most = 0;
  for (const std::int8_t number : bytes) {
    least = std::min(least, number);
    most = std::max(most, number);
  }
  return -limit <= least && most <= limit;
}

// Files hold Black's channels alone: White's are those of the recoloured window.
void pack(const RowTable& rows, std::vector<std::int8_t>& bytes) {
  for (int window = 0; window < kWindowCount; ++window) {
    if (window < mirrored(window)) continue;
    for (const auto& channel : rows[window]) bytes.push_back(channel[0]);
  }
}

void unpack(Bytes bytes, Shape shape, RowTable& rows) {
  for (int window = 0; window < kWindowCount; ++window) {
    const std::int8_t* const black = &bytes[shape.place_of(window) * shape.channels];
    const std::int8_t* const white = &bytes[shape.place_of(recoloured(window)) * shape.channels];
    Row row{};
    for (int i = 0; i < shape.channels; ++i) row[i] = {black[i], white[i]};
    rows[window] = row;
  }
}

void unpack(Bytes bytes, Shape shape, Neighbours& neighbours) {
  int place = 0;
  const std::int8_t* next = bytes.data();
  for_each_factor(neighbours, [&](std::int16_t& number) {
    if (place++ % kChannels < shape.channels) number = std::int16_t{*next++};
  });
}

Result<std::shared_ptr<const Network>, BinaryFileError> network_of(
    std::span<const std::int16_t> numbers, int version) {
  constexpr std::size_t kHeader = 3;
  const auto fits = [](int size, int most) { return size > 0 && size <= most && size % 2 == 0; };
  if (numbers.size() < kHeader || !fits(numbers[0], kChannels) || !fits(numbers[1], kHidden)) {
    return failure(BinaryFileError::kOtherShape);
  }
  const Shape shape{version, numbers[0], numbers[1]};
  auto network = os::make_in_pages<Network>();
  network->rules = numbers[2];
  std::size_t head_size = 0;
  for_each_stored(network->heads[0], shape, [&](std::int16_t) { ++head_size; });
  const std::size_t heads = kHeader + std::size_t{kWeightCount} * shape.perspectives();
  const std::size_t rows = heads + head_size * shape.perspectives();
  const std::size_t byte_count = 2 * shape.row_bytes() + shape.factor_count();
  if (numbers.size() != rows + byte_count / 2) return failure(BinaryFileError::kDamaged);

  const Bytes bytes(reinterpret_cast<const std::int8_t*>(&numbers[rows]), byte_count);
  const Bytes factors = bytes.last(shape.factor_count());
  unpack(bytes, shape, network->rows);
  unpack(bytes.subspan(shape.row_bytes()), shape, network->gates);
  if (!factors.empty()) unpack(factors, shape, network->neighbours);
  bool is_sound =
      is_within(bytes.first(2 * shape.row_bytes()), kRowLimit) && is_within(factors, kFactorLimit);
  for (int perspective = 0; perspective < kPerspectiveCount; ++perspective) {
    const std::size_t stored = stored_perspective(perspective, shape.perspectives());
    std::ranges::copy(numbers.subspan(kHeader + stored * kWeightCount, kWeightCount),
                      network->tables.perspectives[perspective].begin());
    std::size_t next = heads + stored * head_size;
    for_each_stored(network->heads[perspective], shape, [&](std::int16_t& number) {
      number = numbers[next++];
      is_sound &= std::abs(number) <= kHeadLimit;
    });
  }
  if (!is_sound) return failure(BinaryFileError::kDamaged);
  return network;
}

}  // namespace

std::string write_network(const Network& network) {
  std::vector<std::int16_t> numbers{kChannels, kHidden, static_cast<std::int16_t>(network.rules)};
  for (const Weights& weights : network.tables.perspectives) {
    numbers.insert(numbers.end(), weights.begin(), weights.end());
  }
  for (const Head& head : network.heads) {
    for_each_stored(head, {}, [&](std::int16_t number) { numbers.push_back(number); });
  }
  std::vector<std::int8_t> bytes;
  pack(network.rows, bytes);
  pack(network.gates, bytes);
  for_each_factor(network.neighbours,
                  [&](std::int16_t number) { bytes.push_back(static_cast<std::int8_t>(number)); });
  const std::size_t words = numbers.size();
  numbers.resize(words + bytes.size() / 2);
  std::memcpy(&numbers[words], bytes.data(), bytes.size());
  return write_checksummed(network_format(kLatestVersion), numbers);
}

Result<std::shared_ptr<const Network>, BinaryFileError> read_network(std::string_view bytes) {
  for (std::int16_t version = kLatestVersion; version > 0; --version) {
    const auto numbers = read_checksummed(network_format(version), bytes);
    if (numbers) return network_of(*numbers, version);
    if (numbers.error() != BinaryFileError::kOtherVersion) return failure(numbers.error());
  }
  return failure(BinaryFileError::kOtherVersion);
}

std::shared_ptr<const Network> built_in_network() {
  static const auto network = read_network(embedded::trained_network()).value();
  return network;
}

}  // namespace inarow::engine::eval
