#include <algorithm>

#include "base/strings.hpp"
#include "records/collector.hpp"
#include "records/limits.hpp"
#include "records/lines.hpp"
#include "records/sgf.hpp"
#include "records/sgf_syntax.hpp"

namespace inarow::records {
namespace {

/// `tt` is a pass on a board too small to have that point.
void turn_tt_into_passes(Record& record, BoardSize size) {
  constexpr Point kTt{19, 19};
  if (size.width > kTt.x && size.height > kTt.y) return;
  for (NodeId node = kRoot; node < record.node_count(); ++node) {
    const auto turn = record.turn(node);
    if (turn && turn->move == kTt) record.set_turn(node, Turn{turn->side, kPass});
  }
}

/// Reads one game from the front of `rest`, a part of `file`. It reads on past a fault, so as to
/// find where the game ends.
class SgfGameReader {
 public:
  SgfGameReader(std::string_view file, std::string_view& rest, LineNumbers& line_numbers,
                Collector& collector)
      : file_(file), rest_(rest), line_numbers_(line_numbers), collector_(collector) {}

  /// Adds the game to the collector, or returns its first fault.
  Result<void, Problem> read() {
    do {
      skip_sgf_space(rest_);
      if (rest_.empty()) {
        note_fault(Cause::kCutShort, {});
        break;
      }
      read_item();
      if (forks_.size() > kMaxNesting) return failure(Problem{Cause::kNestedTooDeeply});
      if (collector_.overflows(record_)) return failure(Problem{Cause::kTooManyItems});
    } while (!forks_.empty());
    return fault_ ? failure(*fault_) : finish();
  }

 private:
  void read_item() {
    switch (rest_[0]) {
      case '(':
        forks_.push_back(node_);
        in_node_ = false;
        break;
      case ')':
        node_ = forks_.back();
        forks_.pop_back();
        in_node_ = false;
        break;
      case ';':
        in_first_node_ = node_ == kNoNode;
        node_ = in_first_node_ ? kRoot : record_.add_node(node_);
        in_node_ = true;
        break;
      default: return read_property();
    }
    rest_.remove_prefix(1);
  }

  void read_property() {
    constexpr std::size_t kLongestKey = 16;
    const auto start = rest_;
    const std::string key = take_sgf_key(rest_);
    skip_sgf_space(rest_);
    if (rest_.empty()) return;
    if (!in_node_ || key.empty() || key.size() > kLongestKey || rest_[0] != '[') {
      rest_ = start;
      if (!fault_) note_fault(Cause::kUnexpectedText, excerpt_of(start));
      rest_.remove_prefix(std::min(rest_.find_first_of("();", 1), rest_.size()));
      return;
    }
    for (; rest_.starts_with('[') && !collector_.overflows(record_); skip_sgf_space(rest_)) {
      const auto value = take_sgf_value(rest_);
      if (!value) {
        note_fault(Cause::kCutShort, {});
        rest_.remove_prefix(rest_.size());
      } else if (!fault_ && !store(key, *value)) {
        note_fault(Cause::kBadValue, key + "[" + excerpt_of(*value) + "]");
        fault_->move = key == "B" || key == "W" ? fault_->move + 1 : 0;
      }
    }
  }

  /// False if the value makes no sense for the key.
  bool store(std::string_view key, std::string_view value) {
    if (key == "B") return store_move(Side::kBlack, trim(value));
    if (key == "W") return store_move(Side::kWhite, trim(value));
    if (key == "SZ") {
      std::string size(value);
      std::ranges::replace(size, ':', 'x');
      stated_.size = parse_board_size(size);
      return stated_.size || trim(value).empty();
    }
    if (key == "LL") return (stated_.k = parse_number<int>(trim(value))).has_value();
    if (key == "GM") game_number_ = trim(value);
    if (key == "GM" || key == "FF" || key == "CA") return true;
    // Moves in the first node get nodes of their own, but the headers around them stay behind.
    const bool is_header =
        key == key::kRuleName || (in_first_node_ && key != key::kComment && key != key::kLabel);
    record_.add_property(is_header ? kRoot : node_, key, value);
    return true;
  }

  bool store_move(Side side, std::string_view value) {
    const auto move = value.empty() || value == "pass" ? kPass : parse_point_value(value);
    if (!move) return false;
    if (node_ == kRoot || record_.turn(node_)) node_ = record_.add_node(node_);
    record_.set_turn(node_, Turn{side, *move});
    return true;
  }

  Result<void, Problem> finish() {
    const auto rule_name = trim(record_.header(key::kRuleName));
    stated_.rule = rule_mentioned(rule_name);
    if (rule_name.empty() && game_number_ == "5") {
      // These files name the rule in the title, where a bare number is no rule.
      const auto title = trim(record_.header(key::kTitle));
      if (!parse_number<int>(title)) stated_.rule = rule_mentioned(title);
    }
    if (!stated_.rule) stated_.rule = rule_shown_by(record_);
    if (!stated_.rule) collector_.warn_of_unknown_rule(rule_name);
    turn_tt_into_passes(record_,
                        stated_.size.value_or(collector_.choice().size.value_or(BoardSize{})));
    return collector_.add(std::move(record_), stated_);
  }

  [[nodiscard]] std::size_t moves_so_far() const {
    std::size_t moves = 0;
    for (NodeId node = node_; node != kNoNode; node = record_.parent(node)) {
      if (record_.turn(node)) ++moves;
    }
    return moves;
  }

  void note_fault(Cause cause, std::string excerpt) {
    if (fault_) return;
    fault_ = Problem{.cause = cause,
                     .line = line_numbers_.at(rest_.data() - file_.data()),
                     .move = moves_so_far(),
                     .excerpt = std::move(excerpt)};
  }

  std::string_view file_;
  std::string_view& rest_;
  LineNumbers& line_numbers_;
  Collector& collector_;
  std::optional<Problem> fault_;
  Record record_;
  StatedRules stated_;
  std::string game_number_;
  NodeId node_ = kNoNode;
  /// For each open bracket, the node that its variation hangs from.
  std::vector<NodeId> forks_;
  bool in_node_ = false;
  bool in_first_node_ = false;
};

class SgfFileReader {
 public:
  SgfFileReader(std::string_view file, const RuleChoice& choice)
      : file_(file), rest_(file), line_numbers_(file), collector_(choice) {}

  Result<Collection, Problem> read() {
    while (true) {
      const auto start = find_sgf_game(rest_);
      if (auto done = check_outside_games(rest_.substr(0, start)); !done)
        return failure(done.error());
      if (start == std::string_view::npos) return collector_.finish();
      rest_.remove_prefix(start);
      if (auto done = read_game(); !done) return failure(done.error());
    }
  }

  /// By index, the part of the file that each sound game was read from.
  [[nodiscard]] const std::map<std::size_t, std::string_view>& spans() const { return spans_; }

 private:
  /// A game that lacks a closing bracket swallows the next ones as variations. So a game with a
  /// fault, and every game after it, is read only as far as the next root.
  Result<void, Problem> read_game() {
    auto text = rest_;
    if (damaged_) {
      if (next_root_.data() <= rest_.data()) {
        next_root_ = rest_.substr(std::min(find_sgf_root(rest_.substr(1)), rest_.size() - 1) + 1);
      }
      text.remove_suffix(next_root_.size());
    }
    const auto read = SgfGameReader(file_, text, line_numbers_, collector_).read();
    if (!read && !is_past_limit(read.error().cause) && !std::exchange(damaged_, true)) return {};
    const auto span = rest_.substr(0, text.data() - rest_.data());
    rest_.remove_prefix(span.size());
    if (!read) return collector_.add_unreadable(read.error());
    spans_.emplace_hint(spans_.end(), collector_.game_count() - 1, span);
    return {};
  }

  /// Text between games is ignored, unless it holds moves: those of a game that lacks its opening
  /// bracket, or those that a stray bracket has cut off the game before.
  Result<void, Problem> check_outside_games(std::string_view outside) {
    const auto move = std::min(outside.find(";B["), outside.find(";W["));
    if (move == std::string_view::npos) return {};
    const Problem fault{.cause = Cause::kUnexpectedText,
                        .line = line_numbers_.at(outside.data() + move - file_.data()),
                        .excerpt = excerpt_of(outside.substr(move))};
    if (collector_.game_count() == 0 || is_sgf_root(outside.substr(outside.find(';') + 1))) {
      return collector_.add_unreadable(fault);
    }
    collector_.spoil_last_game(fault);
    return {};
  }

  std::string_view file_;
  std::string_view rest_;
  /// From the next root to the end of the file.
  std::string_view next_root_ = file_;
  LineNumbers line_numbers_;
  Collector collector_;
  std::map<std::size_t, std::string_view> spans_;
  bool damaged_ = false;
};

}  // namespace

Result<Collection, Problem> read_sgf(std::string_view text, const RuleChoice& choice) {
  return SgfFileReader(text, choice).read();
}

std::optional<std::string> replace_sgf_games(std::string_view text, const RuleChoice& choice,
                                             const std::map<std::size_t, Record>& replacements) {
  SgfFileReader reader(text, choice);
  if (!reader.read()) return std::nullopt;
  std::string replaced;
  const char* kept_from = text.data();
  for (const auto& [index, record] : replacements) {
    const auto span = reader.spans().find(index);
    if (span == reader.spans().end()) return std::nullopt;
    replaced.append(kept_from, span->second.data()).append(trim(write_sgf(record)));
    kept_from = span->second.data() + span->second.size();
  }
  return replaced.append(kept_from, text.data() + text.size());
}

}  // namespace inarow::records
