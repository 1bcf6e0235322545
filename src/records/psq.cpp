#include "records/psq.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "records/collector.hpp"
#include "records/limits.hpp"
#include "records/lines.hpp"

namespace inarow::records {
namespace {

constexpr std::string_view kPsqWord = "piskvorky";
/// Piskvork takes any other name for the path of an engine.
constexpr std::string_view kPsqHuman = "homo-";

/// A title may begin with the same word, but not go on with a number.
bool is_psq_header(std::string_view line) {
  if (ascii_lower(line.substr(0, kPsqWord.size())) != kPsqWord) return false;
  return trim(line.substr(kPsqWord.size())).find_first_of("0123456789") == 0;
}

/// Reads one game, from the header at which `lines` stands.
class PsqGameReader {
 public:
  PsqGameReader(Lines& lines, Collector& collector) : lines_(lines), collector_(collector) {}

  /// Returns whether another header follows.
  Result<bool, Problem> read() {
    auto sound = read_header();
    bool more = false;
    while ((more = lines_.advance()) && !is_psq_header(lines_.folded())) {
      if (sound) sound = read_line();
    }
    if (const auto status = lines_.status(); !status) return failure(status.error());
    if (!sound) return collector_.add_unreadable(sound.error()).map([&] { return more; });
    if (names_.size() == 2) {
      record_.set_header(key::kBlackName, names_[second_slot_starts_ ? 1 : 0]);
      record_.set_header(key::kWhiteName, names_[second_slot_starts_ ? 0 : 1]);
    }
    // What a cut or a slip leaves of a last move looks like a lone name.
    if (names_.size() == 1 || (names_.empty() && !has_status_ && moves_end_)) {
      Problem warning = *moves_end_;
      warning.cause = Cause::kSkippedLine;
      collector_.warn(warning);
    }
    return collector_.add(std::move(record_), stated_).map([&] { return more; });
  }

 private:
  Result<void, Problem> read_header() {
    const auto fields = split(lines_.folded().substr(kPsqWord.size()), ",;\t");
    if (!fields.empty()) stated_.size = parse_board_size(fields[0]);
    if (!stated_.size) return failure(lines_.problem(Cause::kBadValue, lines_.text()));
    second_slot_starts_ = fields.size() > 2 && trim(fields[2]) == "1";
    return {};
  }

  Result<void, Problem> read_line() {
    const auto line = lines_.folded();
    const auto numbers = parse_number_list(line);
    if (numbers && numbers->empty()) return {};
    if (numbers && numbers->size() > 1) return add_move(*numbers);

    if (!moves_end_) moves_end_ = lines_.problem(Cause::kNotAMove, lines_.text(), moves_ + 1);
    const auto comma = line.find(',');
    const bool starts_with_number = parse_number<int>(trim(line.substr(0, comma))).has_value();
    if (numbers) {
      has_status_ = has_status_ || numbers->front() <= 0 || names_.size() == 2;
    } else if (has_status_ && starts_with_number) {
      read_league(line.substr(0, comma), trim(line.substr(comma + 1)));
    } else if (starts_with_number) {
      return failure(*moves_end_);
    } else if (names_.size() < 2 && !has_status_) {
      names_.push_back(
          lines_.text().substr(lines_.text().starts_with(kPsqHuman) ? kPsqHuman.size() : 0));
    }
    return {};
  }

  Result<void, Problem> add_move(const std::vector<int>& numbers) {
    // Stopping at a damaged line would lose the rest of the game without a word.
    if (moves_end_) return failure(*moves_end_);
    if (numbers.size() > 3)
      return failure(lines_.problem(Cause::kNotAMove, lines_.text(), moves_ + 1));
    const auto line = [&](int index) { return std::clamp(numbers[index], -99, 99) - 1; };
    node_ = record_.add_node(node_, Turn{kSides[moves_++ % 2], {line(0), line(1)}});
    if (numbers.size() == 3 && numbers[2] > 0) {
      record_.add_property(node_, key::kMoveTime, std::to_string(numbers[2]));
    }
    if (collector_.overflows(record_)) return failure(Problem{Cause::kTooManyItems});
    return {};
  }

  /// The referee's 1 and 2 count from the end of an opening whose length is not in the file, so
  /// only a draw can be taken from it.
  void read_league(std::string_view result, std::string_view league) {
    stated_.rule = rule_mentioned(league);
    if (result == "0") record_.set_header(key::kResult, "0");
  }

  Lines& lines_;
  Collector& collector_;
  Record record_;
  StatedRules stated_;
  NodeId node_ = kRoot;
  std::size_t moves_ = 0;
  /// The first line that is no move.
  std::optional<Problem> moves_end_;
  std::vector<std::string_view> names_;
  bool second_slot_starts_ = false;
  bool has_status_ = false;
};

/// One line that no reader can take for an engine, a move, a status or a header.
std::string psq_name(std::string_view name, std::string_view fallback) {
  constexpr std::size_t kLongestName = 200;
  const std::string line = printable(trim(name).substr(0, kLongestName));
  return std::string(kPsqHuman).append(line.empty() ? fallback : line);
}

std::string_view psq_result(std::string_view result) {
  if (result.starts_with("B+")) return "1";
  if (result.starts_with("W+")) return "2";
  return result == "0" ? "0" : "-1";
}

}  // namespace

bool looks_like_psq(std::string_view text) {
  Lines lines(text);
  for (int seen = 0; seen <= kMostTitleLines && lines.advance(); ++seen) {
    if (is_psq_header(lines.folded())) return true;
  }
  return false;
}

Result<Collection, Problem> read_psq(std::string_view text, const RuleChoice& choice) {
  Collector collector(choice);
  Lines lines(text);
  bool more = lines.advance();
  while (more && !is_psq_header(lines.folded())) more = lines.advance();
  while (more) {
    auto game = PsqGameReader(lines, collector).read();
    if (!game) return failure(game.error());
    more = *game;
  }
  return collector.finish();
}

std::string write_psq(const Record& record, std::span<const Move> moves) {
  const RuleSet& rules = record.rules();
  std::string psq = "Piskvorky " + std::to_string(rules.width()) + "x" +
                    std::to_string(rules.height()) + ", 0:0, 0\n";
  const auto nodes = record.main_line();
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::size_t from_end = moves.size() - i;
    const auto time = from_end <= nodes.size()
                          ? record.property(nodes[nodes.size() - from_end], key::kMoveTime)
                          : std::nullopt;
    psq += std::to_string(moves[i].x + 1) + "," + std::to_string(moves[i].y + 1) + "," +
           std::to_string(parse_number<int>(time.value_or("")).value_or(0)) + "\n";
  }
  // The referee's trailer is the only place for a rule, and it comes after two names.
  const bool needs_league = rules.rule() != Rule::kFreestyle;
  const auto black = record.header(key::kBlackName);
  const auto white = record.header(key::kWhiteName);
  if (needs_league || !black.empty() || !white.empty()) {
    psq += psq_name(black, "Black") + "\n" + psq_name(white, "White") + "\n";
  }
  psq += "-1\n";
  if (needs_league) {
    std::string league(game_name(rules));
    league[0] -= 'a' - 'A';
    psq.append(psq_result(record.header(key::kResult))).append("," + league + "\n");
  }
  return psq;
}

}  // namespace inarow::records
