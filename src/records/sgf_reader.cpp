#include <algorithm>

#include "base/strings.hpp"
#include "records/collector.hpp"
#include "records/limits.hpp"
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

/// Reads one game from the front of `rest`, a part of `file`.
class SgfGameReader {
 public:
  SgfGameReader(std::string_view file, std::string_view& rest, Collector& collector)
      : file_(file), rest_(rest), collector_(collector) {}

  Result<void, Problem> read() {
    do {
      skip_sgf_space(rest_);
      if (auto done = read_item(); !done) return done;
      if (collector_.overflows(record_)) return failure(Problem{Cause::kTooManyItems});
    } while (!forks_.empty());
    return finish();
  }

 private:
  Result<void, Problem> read_item() {
    if (rest_.empty()) return fault(Cause::kCutShort, {});
    switch (rest_[0]) {
      case '(':
        if (forks_.size() == kMaxNesting) return failure(Problem{Cause::kNestedTooDeeply});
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
    return {};
  }

  Result<void, Problem> read_property() {
    constexpr std::size_t kLongestKey = 16;
    const auto start = rest_;
    const std::string key = take_sgf_key(rest_);
    skip_sgf_space(rest_);
    if (rest_.empty()) return fault(Cause::kCutShort, {});
    if (!in_node_ || key.empty() || key.size() > kLongestKey || rest_[0] != '[') {
      rest_ = start;
      return fault(Cause::kUnexpectedText, excerpt_of(start));
    }
    for (; rest_.starts_with('[') && !collector_.overflows(record_); skip_sgf_space(rest_)) {
      const auto value = take_sgf_value(rest_);
      if (!value) return fault(Cause::kCutShort, {});
      if (!store(key, *value)) {
        auto problem = fault(Cause::kBadValue, key + "[" + excerpt_of(*value) + "]");
        if (key == "B" || key == "W") problem.value().move = moves_so_far() + 1;
        return problem;
      }
    }
    return {};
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
    // Strict readers refuse a digit in a name; FA is the other spelling of the offered fifth moves.
    record_.add_property(is_header ? kRoot : node_, key == "5A" ? "FA" : key, value);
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
    if (!stated_.rule && !rule_name.empty() && !collector_.choice().game) {
      collector_.warn({.cause = Cause::kUnknownRule, .excerpt = excerpt_of(rule_name)});
    }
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

  [[nodiscard]] tl::unexpected<Problem> fault(Cause cause, std::string excerpt) const {
    const auto done = file_.substr(0, file_.size() - rest_.size());
    return failure(Problem{.cause = cause,
                           .line = static_cast<std::size_t>(std::ranges::count(done, '\n')) + 1,
                           .move = cause == Cause::kBadValue ? 0 : moves_so_far(),
                           .excerpt = std::move(excerpt)});
  }

  std::string_view file_;
  std::string_view& rest_;
  Collector& collector_;
  Record record_;
  StatedRules stated_;
  std::string game_number_;
  NodeId node_ = kNoNode;
  /// For each open bracket, the node that its variation hangs from.
  std::vector<NodeId> forks_;
  bool in_node_ = false;
  bool in_first_node_ = false;
};

/// Text between games is ignored, unless it holds moves that a stray bracket has cut off.
Result<void, Problem> check_outside_games(std::string_view file, std::string_view outside) {
  const auto move = std::min(outside.find(";B["), outside.find(";W["));
  if (move == std::string_view::npos) return {};
  const auto line = std::count(file.data(), outside.data() + move, '\n') + 1;
  return failure(Problem{.cause = Cause::kUnexpectedText,
                         .line = static_cast<std::size_t>(line),
                         .excerpt = excerpt_of(outside.substr(move))});
}

}  // namespace

Result<Collection, Problem> read_sgf(std::string_view text, const RuleChoice& choice) {
  Collector collector(choice);
  for (std::string_view rest = text;;) {
    const auto start = find_sgf_game(rest);
    if (const auto clean = check_outside_games(text, rest.substr(0, start)); !clean) {
      return failure(clean.error());
    }
    if (start == std::string_view::npos) return collector.finish();
    rest.remove_prefix(start);
    if (auto done = SgfGameReader(text, rest, collector).read(); !done) {
      if (collector.game_count() > 0) done.error().game = collector.game_count() + 1;
      return failure(done.error());
    }
  }
}

}  // namespace inarow::records
