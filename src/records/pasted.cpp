#include "records/pasted.hpp"

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "records/collector.hpp"
#include "records/limits.hpp"
#include "records/lines.hpp"
#include "records/move_tokens.hpp"
#include "records/offsets.hpp"

namespace inarow::records {
namespace {

using MoveTokens = std::vector<MoveToken>;

std::size_t count_tokens(const MoveTokens& tokens, MoveToken::Kind kind) {
  return std::ranges::count(tokens, kind, &MoveToken::kind);
}

/// A line such as `[Black "ann"]`.
std::optional<Property> parse_tag(std::string_view line) {
  const auto quote = line.find('"');
  if (!line.starts_with('[') || !line.ends_with("\"]") || quote < 3 || quote + 2 == line.size()) {
    return std::nullopt;
  }
  return Property{trim(line.substr(1, quote - 1)), line.substr(quote + 1, line.size() - quote - 3)};
}

bool is_remark(std::string_view line) { return line.starts_with('#') || line.starts_with("//"); }

bool is_ruled_line(std::string_view line) {
  return line.size() > 2 && line.find_first_not_of("-=_*") == std::string_view::npos;
}

/// The moves of one game, or of one list of openings, before it is known which.
struct PastedBlock {
  /// Holds the headers.
  Record record;
  StatedRules stated;
  std::optional<RuleSet> rules;
  std::vector<Move> moves;
  /// Where in `moves` each line ends.
  std::vector<std::size_t> line_ends;
  /// Moves, and PlayOK's colour choices and fillers, all of which its move numbers count.
  std::size_t slots = 0;
  bool from_playok = false;
  bool numbered = false;
  bool separated = false;

  [[nodiscard]] std::span<const Move> line(std::size_t index) const {
    const std::size_t start = index == 0 ? 0 : line_ends[index - 1];
    return std::span(moves).subspan(start, line_ends[index] - start);
  }
};

struct PastedLayout {
  bool one_game_a_line = false;
  /// The other reading is possible too.
  bool doubtful = false;
};

PastedLayout judge_layout(const PastedBlock& block) {
  if (block.numbered || block.line_ends.size() < 2) return {};
  std::size_t longest = 0;
  bool same_start = true;
  for (std::size_t index = 0; index < block.line_ends.size(); ++index) {
    const auto line = block.line(index);
    longest = std::max(longest, line.size());
    same_start = same_start && line.size() > 1 && line[0] == block.moves[0];
  }
  if (block.separated || longest == 1) return {same_start};
  std::set<Move> seen;
  const bool repeats = std::ranges::any_of(
      block.moves, [&](Move move) { return move != kPass && !seen.insert(move).second; });
  return {repeats || longest > 2, !repeats};
}

class PastedReader {
 public:
  PastedReader(std::string_view text, const ReadOptions& options)
      : text_(text), options_(options), lines_(text), collector_(options.rules) {}

  Result<Collection, Problem> read() {
    while (lines_.advance()) {
      if (!has_moves_ && is_offset_line(lines_.folded())) return read_offsets(text_, options_);
      if (const auto done = read_line(); !done) return failure(done.error());
    }
    if (const auto status = lines_.status(); !status) return failure(status.error());
    if (!has_moves_ && first_fault_) return failure(*first_fault_);
    if (const auto done = finish_block(); !done) return failure(done.error());
    return collector_.finish();
  }

 private:
  Result<void, Problem> read_line() {
    const auto line = lines_.folded();
    if (is_remark(line) || (is_ruled_line(line) && lines_.text() != trim(text_))) return {};
    if (const auto tag = parse_tag(line)) return read_tag(parse_tag(lines_.text()).value_or(*tag));
    const auto tokens = tokenize_moves(line);
    if (count_tokens(tokens, MoveToken::Kind::kWord) > 0) return read_prose(tokens);
    if (block_.moves.empty() && std::ranges::none_of(tokens, &MoveToken::is_move)) return {};

    if (starts_next_game(tokens)) {
      if (auto done = finish_block(); !done) return done;
    }
    // Words between two lines of one game may be a mistyped move.
    if (interruption_) return failure(*interruption_);
    return read_moves(tokens);
  }

  Result<void, Problem> read_tag(const Property& tag) {
    static constexpr Property kHeaders[] = {{"Black", key::kBlackName},
                                            {"White", key::kWhiteName},
                                            {"Event", key::kEvent},
                                            {"Date", key::kDate},
                                            {"Site", "PC"}};
    if (!block_.moves.empty()) {
      if (auto done = finish_block(); !done) return done;
    }
    const auto* header = std::ranges::find(kHeaders, tag.key, &Property::key);
    if (header != std::end(kHeaders)) block_.record.set_header(header->value, tag.value);
    if (tag.key != "GameType") return {};
    block_.from_playok = true;
    if (const auto fields = split(tag.value, ","); fields.size() > 1) {
      block_.stated.size = parse_board_size(fields[1]);
      if (!block_.stated.size) return failure(lines_.problem(Cause::kBadValue, lines_.text()));
    }
    return {};
  }

  /// A line with words in it is a title, a footer, or moves with a mistake among them.
  Result<void, Problem> read_prose(const MoveTokens& tokens) {
    const auto word = std::ranges::find(tokens, MoveToken::Kind::kWord, &MoveToken::kind);
    const std::size_t moves_before =
        std::count_if(tokens.begin(), word, [](const MoveToken& token) { return token.is_move(); });
    Problem fault =
        lines_.problem(Cause::kNotAMove, word->text, block_.moves.size() + moves_before + 1);
    const auto points = count_tokens(tokens, MoveToken::Kind::kPoint);
    const auto words = count_tokens(tokens, MoveToken::Kind::kWord);
    const bool is_above = block_.moves.empty();
    if (points > 0 && (!is_above || points + moves_before > words)) return failure(fault);

    // A word with a digit or two in it may be a mistyped move, so skipping it is worth a message.
    const bool like_a_move = words == 1 && word->text.size() <= 4 &&
                             word->text.find_first_of("0123456789") != std::string_view::npos;
    if (points > 0 || like_a_move || !is_above) {
      collector_.warn(lines_.problem(Cause::kSkippedLine, lines_.text()));
    } else if (block_.record.header(key::kTitle).empty()) {
      block_.record.set_header(key::kTitle, lines_.text());
    }
    if (!is_above && !interruption_) interruption_ = fault;
    if (!first_fault_) first_fault_ = std::move(fault);
    return {};
  }

  [[nodiscard]] bool starts_next_game(const MoveTokens& tokens) const {
    return block_.numbered && block_.slots > 1 && !tokens.empty() &&
           tokens[0].kind == MoveToken::Kind::kMoveNumber && tokens[0].text == "1";
  }

  /// A number counts moves or pairs of them. Any other shows that a move is missing or misread.
  [[nodiscard]] bool is_next_number(std::string_view text) const {
    const auto number = parse_number<std::size_t>(text);
    const auto moves = block_.moves.size();
    return number == moves + 1 || number == moves / 2 + 1 || number == block_.slots / 2 + 1;
  }

  Result<void, Problem> read_moves(const MoveTokens& tokens) {
    if (!block_.rules) {
      const auto rules = choose_rules(options_.rules, block_.stated);
      if (!rules) return failure(rules.error());
      block_.rules = *rules;
    }
    const std::size_t moves_before = block_.moves.size();
    const MoveToken* last_move = nullptr;
    for (const MoveToken& token : tokens) {
      if (token.kind == MoveToken::Kind::kMoveNumber) {
        if (options_.format != Format::kOpenings && !is_next_number(token.text)) {
          return failure(
              lines_.problem(Cause::kBadMoveNumber, token.text, block_.moves.size() + 1));
        }
        block_.numbered = true;
      } else if (token.kind != MoveToken::Kind::kResult) {
        fill_slot(token);
      }
      if (!token.is_move()) continue;
      if (last_move != nullptr && last_move->text.end() != token.text.begin()) {
        block_.separated = true;
      }
      last_move = &token;
    }
    if (block_.moves.size() > kMaxItems) return failure(Problem{Cause::kTooManyItems});
    if (block_.moves.size() > moves_before) block_.line_ends.push_back(block_.moves.size());
    has_moves_ = true;
    return {};
  }

  void fill_slot(const MoveToken& token) {
    ++block_.slots;
    const bool after_colour = std::exchange(after_colour_, !token.is_move());
    const bool is_filler =
        token.text == "--" && (block_.from_playok || (block_.numbered && after_colour));
    if (!token.is_move() || is_filler) return;
    auto name = token.text;
    block_.moves.push_back(take_move_name(*block_.rules, name).value_or(kPass));
  }

  Result<void, Problem> finish_block() {
    interruption_.reset();
    const PastedBlock block = std::exchange(block_, {});
    if (block.moves.empty()) return {};
    const auto layout =
        options_.format ? PastedLayout{options_.format == Format::kOpenings} : judge_layout(block);
    if (layout.doubtful) {
      collector_.warn({layout.one_game_a_line ? Cause::kReadAsOpenings : Cause::kReadAsOneGame});
    }
    const auto add = [&](Record record, std::span<const Move> moves) {
      record.add_line(kRoot, Side::kBlack, moves);
      return collector_.add(std::move(record), block.stated);
    };
    if (!layout.one_game_a_line) return add(block.record, block.moves);
    for (std::size_t index = 0; index < block.line_ends.size(); ++index) {
      if (auto added = add(Record(), block.line(index)); !added) return added;
    }
    return {};
  }

  std::string_view text_;
  const ReadOptions& options_;
  Lines lines_;
  Collector collector_;
  PastedBlock block_;
  bool has_moves_ = false;
  bool after_colour_ = false;
  /// What to report if the text turns out to have no moves at all.
  std::optional<Problem> first_fault_;
  /// What to report if the game goes on after a line of words.
  std::optional<Problem> interruption_;
};

}  // namespace

Result<Collection, Problem> read_pasted(std::string_view text, const ReadOptions& options) {
  return PastedReader(text, options).read();
}

}  // namespace inarow::records
