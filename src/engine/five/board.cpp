#include "engine/five/board.hpp"

#include <bit>
#include <cstring>
#include <span>

#include "base/random.hpp"
#include "engine/five/row_bits.hpp"

namespace inarow::engine::five {
namespace {

constexpr std::uint64_t kEachByte = 0x0101010101010101;
constexpr std::uint64_t kTurnHash = scramble(1);

constexpr auto kStoneHashes = [] {
  std::array<std::array<std::uint64_t, 2>, kSquareCount> hashes{};
  Random random(5);
  for (Square square = kOrigin; square < kSquareCount; ++square) {
    hashes[square] = {random.next(), random.next()};
  }
  return hashes;
}();

/// Moves a LineTable entry to where Spot keeps direction 0.
constexpr std::uint32_t spread(std::uint32_t both) { return (both | both << 12) & 0x000F000F; }

int room_towards(const RuleSet& rules, Point point, Point step) {
  int room = 0;
  while (room < LineTable::kMaxReach && rules.contains(point + step * (room + 1))) ++room;
  return room;
}

}  // namespace

Board::Board(const Position& position, const CodeValues* values)
    : rules_(position.rules()), lines_(&LineTable::of(rules_.rule())) {
  assert(rules_.k() == 5);
  const auto meanings_for = [&](Side side) {
    auto meanings = std::make_shared<Meanings>();
    for (Code code = 0; code < kCodeCount; ++code) {
      const Threat threat = threat_of(code, rules_.has_fouls(side));
      const CodeValue value = values != nullptr ? (*values)[index_of(side)][code] : CodeValue{};
      meanings->threats[code] = threat;
      meanings->tallies[code].words =
          WordPair{threat >= kLeastCounted ? std::uint64_t{1} << count_shift(threat) : 0,
                   value.as_mover + value.as_opponent * (std::uint64_t{1} << 32)};
    }
    return meanings;
  };
  const bool alike =
      !rules_.has_fouls(Side::kBlack) && (values == nullptr || (*values)[0] == (*values)[1]);
  meanings_[0] = meanings_for(Side::kBlack);
  meanings_[1] = alike ? meanings_[0] : meanings_for(Side::kWhite);
  for (int direction = 0; direction < 4; ++direction) {
    for (int offset = -reach(); offset <= reach(); ++offset) {
      if (offset == 0) continue;
      const int bit = LineTable::kMaxReach + offset;
      reached_ |= 1U << bit;
      const std::uint32_t place = 1U << (4 * direction);
      for (const Side side : kSides) {
        neighbours_[index_of(side)][direction * kLineBits + bit] = {
            4 * offset * kSteps[direction] + direction, stone_key(-offset, side), place,
            ~(spread(0xFF) * place)};
      }
    }
  }
  load(position);
}

void Board::load(const Position& position) {
  assert(position.rules() == rules_);
  cells_.fill(Cell::kEdge);
  empty_count_ = rules_.area();
  empty_lines_ = {};
  frames_.assign(1, {});
  for (const Point point : rules_.points()) open_square(point);
  for (const Stone& stone : position.stones()) {
    put_stone(square_of(stone.point), stone.side);
    frames_.back().change_count = 0;
  }
  if (position.stone_count() == 0) {
    frames_.back().near_rows[kRowMargin + rules_.centre().y] = 1U << rules_.centre().x;
  }
  mover_ = position.to_move();
  if (mover_ == Side::kWhite) frames_.back().hash ^= kTurnHash;

  const auto recent = [&moves = position.moves()](std::size_t age) {
    const Move move = moves.size() >= age ? moves[moves.size() - age] : kPass;
    return move == kPass ? kNoSquare : square_of(move);
  };
  frames_.back().move = recent(1);
  frames_.back().previous_move = recent(2);
}

std::uint32_t Board::stone_key(int offset, Side side) const {
  const std::uint32_t window = LineTable::of(Rule::kFreestyle).stone_key(offset, side);
  return window << kWindowShift | lines_->stone_key(offset, side);
}

void Board::open_square(Point point) {
  const Square square = square_of(point);
  cells_[square] = Cell::kEmpty;
  flip_empty(point);
  const auto margin = [](int coordinate, int size) {
    return static_cast<std::uint8_t>(std::min({coordinate, size - 1 - coordinate, kMostMargin}));
  };
  margins_[square] = {margin(point.x, rules_.width()), margin(point.y, rules_.height())};
  Spot& spot = spots_[square];
  spot.patterns = 0;
  for (int direction = 0; direction < 4; ++direction) {
    const Point step = kDirections[direction];
    const int before = room_towards(rules_, point, step * -1);
    const int after = room_towards(rules_, point, step);
    const std::uint32_t key = lines_->empty_key(before, after);
    const std::uint32_t window = LineTable::of(Rule::kFreestyle).empty_key(before, after);
    keys_[slot_of(square, direction)] = window << kWindowShift | key;
    spot.patterns |= spread(lines_->both()[key]) << (4 * direction);
  }
  for (int side = 0; side < 2; ++side) {
    spot.codes[side] = book_->code_of[(spot.patterns >> (16 * side)) & 0xFFFF];
    frames_.back().tallies[side].add(meanings_[side]->tallies[spot.codes[side]]);
  }
  show_threats(square);
}

void Board::show_threats(Square square) {
  const auto codes = spots_[square].codes;
  threats_[0][square] = meanings_[0]->threats[codes[0]];
  threats_[1][square] = meanings_[1]->threats[codes[1]];
}

std::uint64_t Board::hash_after(Square square) const {
  return hash() ^ kTurnHash ^ kStoneHashes[square][index_of(mover_)];
}

void Board::play(Square square) {
  frames_.push_back(frames_.back());
  Frame& now = frames_.back();
  now.previous_move = now.move;
  now.move = square;
  now.hash ^= kTurnHash;
  if (square != kNoSquare) put_stone(square, mover_);
  mover_ = opponent();
}

void Board::put_stone(Square square, Side side) {
  assert(is_empty(square));
  Frame& now = frames_.back();
  const Point point = point_of(square);
  cells_[square] = stone_of(side);
  --empty_count_;
  now.hash ^= kStoneHashes[square][index_of(side)];
  for (int owner = 0; owner < 2; ++owner) {
    now.tallies[owner].remove(meanings_[owner]->tallies[spots_[square].codes[owner]]);
    threats_[owner][square] = Threat::kNone;
  }
  mark_near(point);
  const int first_change = now.change_count;
  update_neighbours(square, side, flip_empty(point));
  tally_changes(first_change);
}

void Board::mark_near(Point point) {
  constexpr std::array<std::uint64_t, 2 * kRowMargin + 1> kShape{
      0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001};
  auto& rows = frames_.back().near_rows;
  for (std::size_t row = 0; row < kShape.size(); ++row) {
    rows[point.y + row] |= static_cast<std::uint32_t>((kShape[row] << point.x) >> kRowMargin);
  }
}

/// Gives the point's empty neighbours, numbered as in neighbours_.
std::uint64_t Board::flip_empty(Point point) {
  const auto flip = [&](int direction, int line, int along) {
    std::uint64_t& bits = empty_lines_[direction][line];
    bits ^= std::uint64_t{1} << LineTable::kMaxReach << along;
    return (bits >> along & reached_) << (direction * kLineBits);
  };
  return flip(0, point.y, point.x) | flip(1, point.x, point.y) |
         flip(2, point.x - point.y + kMaxBoardSize, point.x) | flip(3, point.x + point.y, point.x);
}

// The hottest code in the engine. Short separate loops let the processor overlap their table
// look-ups.
void Board::update_neighbours(Square square, Side side, std::uint64_t open) {
  Frame& now = frames_.back();
  if (static_cast<int>(changes_.size()) < now.change_count + kMaxNeighbours) {
    changes_.resize(2 * (now.change_count + kMaxNeighbours));
  }
  Change* change = &changes_[now.change_count];
  const std::uint8_t* const both_patterns = lines_->both().data();
  const Neighbour* const neighbours = neighbours_[index_of(side)].data();
  for (; open != 0; open &= open - 1, ++change) {
    const Neighbour& neighbour = neighbours[std::countr_zero(open)];
    const Slot slot = slot_of(square, 0) + neighbour.step;
    Spot& spot = spots_[slot / 4];
    std::memcpy(&change->spot, &spot, sizeof spot);
    change->slot = slot;
    const std::uint32_t key = change->key = keys_[slot];
    const std::uint32_t new_key = keys_[slot] = key + neighbour.key_change;
    spot.patterns = (spot.patterns & neighbour.kept) |
                    spread(both_patterns[new_key & kRuleKeyMask]) * neighbour.place;
  }
  now.change_count = static_cast<int>(change - changes_.data());
}

void Board::tally_changes(int first) {
  Frame& now = frames_.back();
  auto [black_sum, white_sum] = now.tallies;
  const Meanings& black = *meanings_[0];
  const Meanings& white = *meanings_[1];
  const Code* const code_of = book_->code_of.data();
  for (const Change& change : std::span(changes_.data() + first, now.change_count - first)) {
    const Square square = change.square();
    black_sum.remove(black.tallies[change.spot.codes[0]]);
    white_sum.remove(white.tallies[change.spot.codes[1]]);
    Spot& spot = spots_[square];
    const Code blacks = code_of[spot.patterns & 0xFFFF];
    const Code whites = code_of[spot.patterns >> 16];
    spot.codes = {blacks, whites};
    black_sum.add(black.tallies[blacks]);
    white_sum.add(white.tallies[whites]);
    threats_[0][square] = black.threats[blacks];
    threats_[1][square] = white.threats[whites];
  }
  now.tallies = {black_sum, white_sum};
}

void Board::undo() {
  const Square square = frame().move;
  const Change* const end = changes_.data() + frame().change_count;
  frames_.pop_back();
  mover_ = opponent();
  if (square == kNoSquare) return;

  const Threat* const blacks = meanings_[0]->threats.data();
  const Threat* const whites = meanings_[1]->threats.data();
  for (const Change* change = changes_.data() + frame().change_count; change != end; ++change) {
    const Square target = change->square();
    keys_[change->slot] = change->key;
    std::memcpy(&spots_[target], &change->spot, sizeof(Spot));
    threats_[0][target] = blacks[change->spot.codes[0]];
    threats_[1][target] = whites[change->spot.codes[1]];
  }
  cells_[square] = Cell::kEmpty;
  flip_empty(point_of(square));
  ++empty_count_;
  show_threats(square);
}

bool Board::is_suspect(Side side, Square square) const {
  if (!rules_.has_fouls(side) || threat(side, square) < Threat::kDoubleThree) return false;
  int threes = 0;
  for (int direction = 0; direction < 4; ++direction) {
    threes += is_open_three(pattern(side, square, direction));
  }
  return threes >= 2;
}

bool Board::is_foul(Square square) const {
  if (threat(Side::kBlack, square) == Threat::kFoul) return true;
  return is_suspect(Side::kBlack, square) &&
         find_foul(rules_, *this, point_of(square)) != Foul::kNone;
}

// Compares eight squares at a time: adding 128 - least sets a byte's top bit if it is enough.
std::uint64_t Board::eight_at_least(Side side, Square first, Threat least) const {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t eight = 0;
  std::memcpy(&eight, &threats_[index_of(side)][first], sizeof eight);
  return eight + kEachByte * (128 - static_cast<int>(least));
}

/// `test` answers for eight squares, in the top bits of its bytes.
template <class Test>
void Board::find_by_eights(Test test, SquareList& found) const {
  const auto enough = [&](Square first) { return test(first) & (kEachByte << 7); };
  // Gathers the top bits of eight bytes into one byte.
  const auto pack = [](std::uint64_t tops) { return ((tops >> 7) * 0x0102040810204080) >> 56; };
  const bool wide = rules_.width() > 16;
  RowBits rows;
  for (Square row = kOrigin; row < kOrigin + rules_.height() * kStride; row += 2 * kStride) {
    std::uint64_t hits = 0;
    for (const int start : {0, 8, kStride, kStride + 8}) {
      hits |= pack(enough(row + start)) << start;
      if (wide) hits |= pack(enough(row + start + 16)) << (start + 16);
    }
    rows.add(row, hits);
  }
  rows.list(found);
}

void Board::find_threats(Side side, Threat least, SquareList& found) const {
  find_by_eights([&](Square first) { return eight_at_least(side, first, least); }, found);
}

void Board::find_sharp(SquareList& found) const {
  const auto sharp_for = [this](Side side, Square first) {
    return eight_at_least(side, first, Threat::kOpenThreePlus) ^
           eight_at_least(side, first, Threat::kFour) ^
           eight_at_least(side, first, Threat::kFourPlus);
  };
  find_by_eights(
      [&](Square first) { return sharp_for(Side::kBlack, first) | sharp_for(Side::kWhite, first); },
      found);
}

void Board::find_near(SquareList& found) const { find_rows(0, found); }
void Board::find_far(SquareList& found) const { find_rows(~0U, found); }

void Board::find_rows(std::uint32_t invert_near, SquareList& found) const {
  const auto row = [&](int y) -> std::uint64_t {
    const std::uint64_t empty = empty_lines_[0][y] >> LineTable::kMaxReach;
    return empty & (frame().near_rows[y + kRowMargin] ^ invert_near);
  };
  for (int y = 0; y < rules_.height(); y += 2) {
    for (auto bits = row(y) | row(y + 1) << kStride; bits != 0; bits &= bits - 1) {
      found.add(kOrigin + y * kStride + std::countr_zero(bits));
    }
  }
}

}  // namespace inarow::engine::five
