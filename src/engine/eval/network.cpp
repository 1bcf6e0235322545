#include "engine/eval/network.hpp"

#include <cstring>

namespace inarow::embedded {
std::string_view trained_network();
}

namespace inarow::engine::eval {
namespace {

constexpr SealedFormat kNetworkFormat{"inarowNN", 1};
constexpr std::array<std::int16_t, 2> kShape{kChannels, kHidden};
constexpr int kHalfCount = 121;
static_assert(kHalfCount * kHalfCount == kWindowCount);

/// Halves are numbered by the cells they have on the board, then by those cells in base three.
int repainted_half(int half, Cell (*change)(Cell)) {
  int first = 0;
  int count = 1;
  for (; half >= first + count; count *= 3) first += count;
  int result = 0;
  for (int place = 1; place < count; place *= 3) {
    const Cell cell = change(static_cast<Cell>((half - first) / place % 3));
    if (cell == Cell::kEdge) break;
    result += place * (1 + static_cast<int>(cell));
  }
  return result;
}

Cell other_colour(Cell cell) {
  return cell == Cell::kEmpty ? cell : cell == Cell::kBlack ? Cell::kWhite : Cell::kBlack;
}

/// Files hold Black's channels alone: White's are those of the recoloured window.
using HalfRow = std::array<std::int8_t, kChannels>;

struct Stored {
  std::array<std::int16_t, 2> shape;
  std::int16_t rules;
  Tables tables;
  std::array<Head, kViewCount> heads;
  std::array<HalfRow, kWindowCount> rows;
  std::array<HalfRow, kWindowCount> gates;
};
static_assert(std::has_unique_object_representations_v<Stored>);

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

}  // namespace

int repainted(int window, Cell (*change)(Cell)) {
  return repainted_half(window / kHalfCount, change) * kHalfCount +
         repainted_half(window % kHalfCount, change);
}

int recoloured(int window) {
  static const auto halves = [] {
    std::array<int, kHalfCount> table{};
    for (int half = 0; half < kHalfCount; ++half) table[half] = repainted_half(half, other_colour);
    return table;
  }();
  return halves[window / kHalfCount] * kHalfCount + halves[window % kHalfCount];
}

int mirrored(int window) { return window % kHalfCount * kHalfCount + window / kHalfCount; }

std::string write_network(const Network& network) {
  const auto stored = std::make_unique<Stored>();
  stored->shape = kShape;
  stored->rules = static_cast<std::int16_t>(network.rules);
  stored->tables = network.tables;
  stored->heads = network.heads;
  pack(network.rows, stored->rows);
  pack(network.gates, stored->gates);
  std::vector<std::int16_t> numbers(sizeof(Stored) / 2);
  std::memcpy(numbers.data(), stored.get(), sizeof(Stored));
  return seal(kNetworkFormat, numbers);
}

Result<std::shared_ptr<const Network>, SealError> read_network(std::string_view bytes) {
  const auto numbers = unseal(kNetworkFormat, bytes);
  if (!numbers) return failure(numbers.error());
  if (numbers->size() < kShape.size() ||
      !std::equal(kShape.begin(), kShape.end(), numbers->begin())) {
    return failure(SealError::kOtherShape);
  }
  if (numbers->size() != sizeof(Stored) / 2) return failure(SealError::kDamaged);
  const auto stored = std::make_unique<Stored>();
  std::memcpy(static_cast<void*>(stored.get()), numbers->data(), sizeof(Stored));
  if (!is_within<std::int16_t>(stored->heads, kHeadLimit) ||
      !is_within<std::int8_t>(stored->rows, kRowLimit) ||
      !is_within<std::int8_t>(stored->gates, kRowLimit)) {
    return failure(SealError::kDamaged);
  }
  auto network = std::make_shared<Network>();
  network->rules = stored->rules;
  network->tables = stored->tables;
  network->heads = stored->heads;
  unpack(stored->rows, network->rows);
  unpack(stored->gates, network->gates);
  return network;
}

std::shared_ptr<const Network> built_in_network() {
  static const auto network = read_network(embedded::trained_network()).value();
  return network;
}

}  // namespace inarow::engine::eval
