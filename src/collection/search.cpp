#include "collection/search.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/strings.hpp"
#include "collection/segments.hpp"
#include "collection/tables.hpp"
#include "rules/position_key.hpp"

namespace inarow::collection {
namespace {

/// The names that fit some words.
class NameSet {
 public:
  NameSet(Database& database, std::string_view typed) {
    const std::string folded = folded_name(typed);
    const auto words = split(folded, " \t,");
    admits_all_ = words.empty();
    if (admits_all_) return;
    // SQLite narrows them down by the longest word.
    for (Rows row =
             database.query("SELECT id, folded FROM names WHERE instr(folded, ?) ORDER BY id",
                            std::ranges::max(words, {}, &std::string_view::size));
         row.next();) {
      const auto name = row.text(1);
      if (std::ranges::all_of(words, [&](auto word) { return name.find(word) != name.npos; })) {
        fits_.resize(static_cast<std::uint32_t>(row.integer(0)));
        fits_.push_back(true);
      }
    }
  }

  [[nodiscard]] bool has(std::uint32_t id) const {
    return admits_all_ || (id < fits_.size() && fits_[id]);
  }

 private:
  bool admits_all_;
  std::vector<bool> fits_;
};

class Sieve {
 public:
  Sieve(Database& database, const Filter& filter)
      : filter_(filter),
        player_(database, filter.player),
        black_(database, filter.black),
        white_(database, filter.white),
        event_(database, filter.event) {}

  [[nodiscard]] bool admits(const Facts& game) const {
    const auto& years = filter_.years;
    return (player_.has(game.black) || player_.has(game.white)) && black_.has(game.black) &&
           white_.has(game.white) && event_.has(game.event) &&
           (!years || (game.year >= years->first && game.year <= years->last)) &&
           (!filter_.end || game.end == *filter_.end) &&
           (!filter_.rule || game.rule == Facts::kAnyRule ||
            game.rule == rule_number(*filter_.rule));
  }

 private:
  const Filter& filter_;
  NameSet player_;
  NameSet black_;
  NameSet white_;
  NameSet event_;
};

/// Counts the next moves, taking as one those that the position's symmetry makes alike.
class MoveCount {
 public:
  explicit MoveCount(const Position& position)
      : position_(position), played_(position.rules().area() + 1), scores_(played_.size()) {
    const RuleSet& rules = position.rules();
    const auto symmetries = PositionKey(position).symmetries();
    moves_ = rules.points();
    moves_.push_back(kPass);
    for (const Move move : moves_) {
      int first = slot_of(move);
      for (const Symmetry symmetry : symmetries) {
        first = std::min(first, slot_of(symmetry.image(rules, move)));
      }
      first_alike_.push_back(first);
    }
  }

  void add(Move move, GameEnd end) {
    ++played_[slot_of(move)];
    scores_[first_alike_[slot_of(move)]].add(end);
  }

  [[nodiscard]] std::vector<NextMove> most_played_first() const {
    std::vector<int> shown = first_alike_;
    for (int slot = 0; slot < std::ssize(moves_); ++slot) {
      int& best = shown[first_alike_[slot]];
      if (played_[slot] > played_[best]) best = slot;
    }
    std::vector<NextMove> moves;
    for (int slot = 0; slot < std::ssize(moves_); ++slot) {
      if (scores_[slot].games == 0) continue;
      const Move move = moves_[shown[slot]];
      moves.push_back({move, scores_[slot], opening_completed_by(move)});
    }
    std::ranges::stable_sort(moves, std::greater{},
                             [](const NextMove& next) { return next.score.games; });
    return moves;
  }

 private:
  [[nodiscard]] int slot_of(Move move) const {
    return move == kPass ? position_.rules().area() : position_.rules().index_of(move);
  }

  [[nodiscard]] const NamedOpening* opening_completed_by(Move move) const {
    if (position_.stone_count() != 2) return nullptr;
    Position after = position_;
    return after.play(move) ? named_opening(after) : nullptr;
  }

  const Position& position_;
  /// All by slot: a point's index, and the pass last.
  std::vector<Move> moves_;
  std::vector<int> first_alike_;
  std::vector<int> played_;
  std::vector<Score> scores_;
};

/// Enough of a hit to sort by.
struct Candidate {
  std::int64_t game;
  std::uint16_t year;
  Symmetry turn;
};

FoundGame found_game(Database& database, const Candidate& candidate, const Position& position) {
  FoundGame game{candidate.game, read_entry(database, candidate.game), candidate.turn};
  const MainLine& line = game.entry.line;
  const auto wanted = PositionKey(position).value();
  PositionKey key(line.rules, line.set_up, line.first);
  while (game.ply < std::ssize(line.moves) && key.value() != wanted)
    key.play(line.moves[game.ply++]);
  if (game.ply < std::ssize(line.moves)) {
    game.next = game.turn.image(line.rules, line.moves[game.ply]);
  }
  return game;
}

}  // namespace

Found search(Database& database, const Query& query) {
  Found found{static_cast<int>(database.integer("SELECT total(games) FROM segments"))};
  const Sieve sieve(database, query.filter);
  MoveCount count(query.position);
  std::vector<Candidate> candidates;
  candidates.reserve(std::clamp(found.out_of, 0, 1 << 20));
  for_each_hit(database, query.position, [&](const Hit& hit) {
    if (!sieve.admits(hit.facts)) return;
    found.score.add(hit.facts.end);
    if (hit.next) count.add(*hit.next, hit.facts.end);
    candidates.push_back({hit.game, hit.facts.year, hit.turn});
  });
  found.moves = count.most_played_first();

  const auto end =
      std::min<std::int64_t>(std::ssize(candidates), std::int64_t{query.offset} + query.limit);
  // From the back, where the last added are, so that few displace one another.
  std::partial_sort(candidates.rbegin(), candidates.rbegin() + end, candidates.rend(),
                    [](const Candidate& one, const Candidate& other) {
                      return std::pair(one.year, one.game) > std::pair(other.year, other.game);
                    });
  for (auto rank = std::int64_t{query.offset}; rank < end; ++rank) {
    found.games.push_back(found_game(database, candidates.rbegin()[rank], query.position));
  }
  return found;
}

}  // namespace inarow::collection
