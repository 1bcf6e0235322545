#include "collection/segments.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "base/random.hpp"
#include "collection/tables.hpp"
#include "rules/position_key.hpp"

namespace inarow::collection {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(Facts) == 16,
              "facts and postings are stored as they lie in memory");

constexpr int kListsInSegment = 64;

/// From the highest bits: 40 of the key, 11 of the game's place in its segment, 3 of its standard
/// orientation and 10 of its next move. With the list's 6, that is 46 bits of the key.
struct Posting {
  static constexpr int kKeyShift = 24;
  static constexpr int kEnds = 1023;
  static constexpr int kPasses = 1022;

  std::uint64_t bits;

  [[nodiscard]] std::uint64_t key() const { return bits >> kKeyShift; }
  [[nodiscard]] int place() const { return static_cast<int>(bits >> 13 & 2047); }
  [[nodiscard]] std::size_t standard() const { return bits >> 10 & 7; }
  [[nodiscard]] int next() const { return static_cast<int>(bits & 1023); }
};

/// The least of eight hashes leans towards small numbers.
std::uint64_t evened(const PositionKey& key) { return scramble(key.value()); }

using Lists = std::array<std::vector<std::uint64_t>, kListsInSegment>;

void post_line(const MainLine& line, std::uint64_t place, Lists& lists) {
  PositionKey key(line.rules, line.set_up, line.first);
  const auto post = [&](std::uint64_t next) {
    const std::uint64_t hash = evened(key);
    lists[hash % kListsInSegment].push_back(hash >> Posting::kKeyShift << Posting::kKeyShift |
                                            place << 13 | key.standard() << 10 | next);
  };
  for (const Move move : line.moves) {
    post(move == kPass ? Posting::kPasses : line.rules.index_of(move));
    key.play(move);
  }
  // Two passes end a game in a position that it has already reached.
  const auto count = line.moves.size();
  const bool repeats =
      count >= 2 && line.moves[count - 1] == kPass && line.moves[count - 2] == kPass;
  if (!repeats) post(Posting::kEnds);
}

/// From the columns after those of the line.
Facts facts_in(const Rows& row, const RuleSet& rules) {
  const auto name = [&](int column) { return static_cast<std::uint32_t>(row.integer(column)); };
  return {
      name(7),
      name(8),
      name(9),
      static_cast<std::uint16_t>(year_stated(row.text(10))),
      static_cast<GameEnd>(row.integer(11) & 3),
      row.integer(6) != 0 ? static_cast<std::uint8_t>(rule_number(rules.rule())) : Facts::kAnyRule};
}

void index_segment(Database& database, std::int64_t segment) {
  const std::int64_t first_game = segment * kGamesInSegment;
  const std::int64_t first_list = segment * kListsInSegment;
  Lists lists;
  std::vector<Facts> facts;
  int games = 0;
  for (Rows row = database.query("SELECT rule, width, height, k, set_up, moves, rule_is_known, "
                                 "black, white, event, date, "
                                 "result, id FROM games WHERE id >= ? AND id < ? ORDER BY id",
                                 first_game, first_game + kGamesInSegment);
       row.next(); ++games) {
    const MainLine line = read_line(database, row, 0);
    facts.resize(row.integer(12) - first_game);
    post_line(line, facts.size(), lists);
    facts.push_back(facts_in(row, line.rules));
  }
  database.run("DELETE FROM segments WHERE id = ?", segment);
  database.run("DELETE FROM postings WHERE id >= ? AND id < ?", first_list,
               first_list + kListsInSegment);
  if (games == 0) return;
  database.run("INSERT INTO segments VALUES (?, ?, ?)", segment, games, as_bytes(std::span(facts)));
  for (int list = 0; list < kListsInSegment; ++list) {
    if (lists[list].empty()) continue;
    std::sort(lists[list].begin(), lists[list].end());
    database.run("INSERT INTO postings VALUES (?, ?)", first_list + list,
                 as_bytes(std::span(lists[list])));
  }
}

template <class Item>
std::vector<Item> items_in(Rows row) {
  if (!row.next()) return {};
  const Blob bytes = row.blob(0);
  std::vector<Item> items(bytes.size() / sizeof(Item));
  if (!items.empty()) std::memcpy(items.data(), bytes.data(), items.size() * sizeof(Item));
  return items;
}

}  // namespace

void update_index(Database& database) {
  for (const auto segment : database.integers("SELECT id FROM stale_segments")) {
    index_segment(database, segment);
  }
  database.run("DELETE FROM stale_segments");
}

void rebuild_index(Database& database) {
  database.run_script("DELETE FROM segments; DELETE FROM postings");
  database.run("INSERT OR IGNORE INTO stale_segments SELECT id / ? FROM games", kGamesInSegment);
  update_index(database);
}

void for_each_hit(Database& database, const Position& position,
                  const std::function<void(const Hit&)>& visit) {
  const RuleSet& rules = position.rules();
  const PositionKey key(position);
  const std::uint64_t hash = evened(key);
  const auto symmetries = Symmetry::all(rules);
  const Symmetry to_board = symmetries[key.standard()].inverse();

  for (const auto segment : database.integers("SELECT id FROM segments")) {
    const auto list = items_in<Posting>(
        database.query("SELECT list FROM postings WHERE id = ?",
                       segment * kListsInSegment + static_cast<int>(hash % kListsInSegment)));
    const auto found =
        std::ranges::equal_range(list, hash >> Posting::kKeyShift, {}, &Posting::key);
    if (found.empty()) continue;
    const auto facts =
        items_in<Facts>(database.query("SELECT facts FROM segments WHERE id = ?", segment));
    for (const Posting posting : found) {
      if (posting.place() >= std::ssize(facts) || posting.standard() >= symmetries.size()) {
        database.fail(Fault::Kind::kDamaged);
      }
      Hit hit{segment * kGamesInSegment + posting.place(), facts[posting.place()],
              symmetries[posting.standard()].then(to_board)};
      const int next = posting.next();
      if (next == Posting::kPasses) hit.next = kPass;
      if (next < rules.area()) {
        hit.next = hit.turn.image(rules, {next % rules.width(), next / rules.width()});
      }
      visit(hit);
    }
  }
}

}  // namespace inarow::collection
