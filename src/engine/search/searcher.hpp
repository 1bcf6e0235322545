#pragma once

#include <optional>
#include <span>

#include "engine/config.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/correction.hpp"
#include "engine/search/hash_table.hpp"
#include "engine/search/move_picker.hpp"

namespace inarow::engine::search {

/// One thread's principal-variation search below the root.
///
/// A proof that it returns is true: moves are pruned only once another is known not to lose, and
/// no margin or bound ever yields a score beyond kWindowLimit.
class Searcher {
 public:
  struct Window {
    Score alpha;
    Score beta;

    [[nodiscard]] bool is_open() const { return beta - alpha > 1; }
    [[nodiscard]] Window reversed() const { return {-beta, -alpha}; }
    [[nodiscard]] Window scout() const { return {alpha, alpha + 1}; }
  };

  /// A position being searched, and what has been found there so far.
  struct Node {
    Window window;
    Depth depth;
    int ply;
    /// Whether a cut-off is expected.
    bool cut_node = false;
    /// Left out, to learn whether it is the only good move.
    five::Square excluded = five::kNoSquare;
    std::optional<HashTable::Entry> known;
    five::Pressure pressure = five::Pressure::kNone;
    int tried = 0;
    Score best = loss_at(0);
    five::Square best_move = five::kNoSquare;
  };

  Searcher(const Position& position, const Config& config, HashTable& table);
  /// Before each search, of a position under the same rules.
  void start(const Position& position, Budget& budget);

  /// The score of one legal move at the root; line() is then what follows it.
  [[nodiscard]] Score search_move(const Node& root, MovePicker::Pick pick);
  [[nodiscard]] std::span<const std::int16_t> line() const {
    return {lines_[1].data(), line_lengths_[1]};
  }
  [[nodiscard]] MovePicker order(five::Pressure pressure, const five::SquareList& moves,
                                 int ply = 0);
  /// The static estimate of the root.
  [[nodiscard]] Score estimate() const { return estimates_[0]; }

  [[nodiscard]] const five::Board& board() const { return board_; }
  [[nodiscard]] const Tuning& tuning() const { return tuning_; }
  [[nodiscard]] NodeCounter& counter() { return counter_; }

 private:
  // The steps, in the order that `search` takes them.
  [[nodiscard]] Score search(Window window, Depth depth, int ply, bool cut_node);
  [[nodiscard]] Score answer_four(Window window, Depth depth, int ply, bool cut_node);
  [[nodiscard]] std::optional<Score> probe_leaf(Score beta, int ply) const;
  [[nodiscard]] Score search_leaf(Score beta, int ply);
  [[nodiscard]] std::optional<Score> probe(Node& node);
  [[nodiscard]] std::optional<Score> cut_by_estimate(const Node& node);
  void search_moves(Node& node);
  [[nodiscard]] Depth singular_extension(const Node& node, five::Square hash_move);
  [[nodiscard]] bool is_hopeless(const Node& node, MovePicker::Pick pick) const;
  /// True once the node needs no more moves.
  [[nodiscard]] bool try_move(Node& node, MovePicker::Pick pick, Depth extension = 0);
  [[nodiscard]] Score search_child(const Node& node, MovePicker::Pick pick, Depth extension);
  [[nodiscard]] Depth reduction(const Node& node, MovePicker::Pick pick, five::Threat made) const;
  void remember_cutoff(const Node& node);
  void correct_estimate(const Node& node, Bound bound);

  void play(five::Square move, int ply);
  void extend_line(int ply, five::Square move);

  const Tuning& tuning_;
  HashTable& table_;
  five::Board board_;
  eval::Evaluator evaluator_;
  NodeCounter counter_;
  MoveMemory memory_;
  CorrectionHistory corrections_;
  // By ply.
  /// The plies to a win that the patterns prove, or 0.
  std::array<int, kMaxPly + 1> quick_wins_{};
  std::array<int, kMaxPly + 1> raw_values_{};
  std::array<Score, kMaxPly + 1> estimates_{};
  /// What the correction history added to the estimate.
  std::array<int, kMaxPly + 1> shifts_{};
  std::array<CorrectionHistory::Keys, kMaxPly + 1> correction_keys_{};
  /// A hash of the stones that the mover has added since the root.
  std::array<std::uint64_t, kMaxPly + 2> movers_stones_{};
  std::array<std::array<std::int16_t, kMaxPly + 1>, kMaxPly + 1> lines_{};
  std::array<std::size_t, kMaxPly + 1> line_lengths_{};
};

}  // namespace inarow::engine::search
