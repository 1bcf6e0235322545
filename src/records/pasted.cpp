#include "records/pasted.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "records/limits.hpp"
#include "records/links.hpp"
#include "records/move_tokens.hpp"
#include "records/offsets.hpp"
#include "records/pasted_game.hpp"

namespace inarow::records {
namespace {

using MoveTokens = std::vector<MoveToken>;

std::size_t count_tokens(const MoveTokens& tokens, MoveToken::Kind kind) {
  return std::ranges::count(tokens, kind, &MoveToken::kind);
}

bool is_remark(std::string_view line) { return line.starts_with('#') || line.starts_with("//"); }

bool is_ruled_line(std::string_view line) {
  return line.size() > 2 && line.find_first_not_of("-=_*") == std::string_view::npos;
}

class PastedReader {
 public:
  PastedReader(std::string_view text, const ReadOptions& options)
      : text_(text), options_(options), lines_(text), collector_(options.rules) {}

  Result<Collection, Problem> read() {
    // Among other lines, one that begins with # is a remark.
    if (const auto link = read_bare_fragment(text_); link && text_.size() <= kMaxLineBytes) {
      if (!link->holds_game() && link->bad_field.empty() && !link->stated.size) {
        return failure(Problem{Cause::kNoGame});
      }
      return read_link(*link).and_then([&] { return collector_.finish(); });
    }
    while (lines_.advance()) {
      if (!has_moves_ && options_.format != Format::kXy && is_offset_line(lines_.folded())) {
        return read_offsets(text_, options_);
      }
      if (const auto done = read_line(); !done) return failure(done.error());
      if (block_.moves.size() > kMaxItems) return failure(Problem{Cause::kTooManyItems});
      if (block_.lines.size() > kMaxGames) return failure(Problem{Cause::kTooManyGames});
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
    if (const auto tags = parse_tags(lines_); !tags.empty()) return read_tags(tags);
    if (const auto link = find_link(line)) {
      if (link->holds_game()) return read_link(*link);
      if (!first_fault_) first_fault_ = lines_.problem(Cause::kLinkWithoutMoves, {});
      // Moves beside the link are not to be passed over in silence.
      if (split(line, " \t").size() == 1) return {};
    }
    // Stones in braces end their game, unless they began it and its moves follow.
    if (block_.set_up.size() == kSides.size() && (!block_.set_up_first || line.ends_with('}'))) {
      if (auto done = finish_block(); !done) return done;
    }
    if (options_.format != Format::kXy) return read_text(line);
    const auto named = name_number_pairs(line, board_rules());
    if (named) return read_text(*named);
    add_bad_line(lines_.problem(Cause::kNotXy, named.error()));
    return {};
  }

  Result<void, Problem> read_text(std::string_view line) {
    const auto lists = take_stone_lists(line);
    const auto tokens = tokenize_moves(line);
    if (count_tokens(tokens, MoveToken::Kind::kWord) > 0) return read_prose(tokens);
    if (block_.is_empty() && lists.empty() && std::ranges::none_of(tokens, &MoveToken::is_move)) {
      return {};
    }
    if (auto done = begin_line_of_moves(tokens); !done) return done;
    read_moves(tokens);
    for (const MoveTokens& list : lists) read_stone_list(list);
    return {};
  }

  Result<void, Problem> read_tags(std::span<const Property> tags) {
    // A line such as "Rule: renju" may stand under the moves too; a bracketed tag heads a game.
    const bool is_footer = !lines_.folded().starts_with('[') && !lines_.follows_blank();
    if (!block_.is_empty() && !is_footer) {
      if (auto done = finish_block(); !done) return done;
    }
    if (!block_.headers.add_tags(tags)) bad_tag_ = lines_.problem(Cause::kBadValue, lines_.text());
    return {};
  }

  /// A link is a game of its own.
  Result<void, Problem> read_link(const Link& link) {
    if (!block_.is_empty()) {
      if (auto done = finish_block(); !done) return done;
    }
    StatedRules& stated = block_.headers.stated;
    if (link.stated.rule) stated.rule = link.stated.rule;
    if (link.stated.size) stated.size = link.stated.size;
    if (link.stated.k) stated.k = link.stated.k;
    if (!link.bad_field.empty()) bad_tag_ = lines_.problem(Cause::kBadValue, link.bad_field);
    read_moves(tokenize_moves(link.moves));
    return add_block();
  }

  /// A line with words in it is a title, a footer, or moves with a mistake among them.
  Result<void, Problem> read_prose(const MoveTokens& tokens) {
    const auto word = std::ranges::find(tokens, MoveToken::Kind::kWord, &MoveToken::kind);
    const std::size_t moves_before =
        std::count_if(tokens.begin(), word, [](const MoveToken& token) { return token.is_move(); });
    const auto fault = [&] {
      return lines_.problem(Cause::kNotAMove, word->text, block_.moves.size() + moves_before + 1);
    };
    const auto points = count_tokens(tokens, MoveToken::Kind::kPoint);
    const auto words = count_tokens(tokens, MoveToken::Kind::kWord);
    const bool is_above = block_.is_empty();
    if ((points > 0 && (!is_above || points + moves_before > words)) ||
        (words == 1 && is_damaged_run(word->text))) {
      if (auto done = begin_line_of_moves(tokens); !done) return done;
      block_.numbered = block_.numbered || tokens[0].kind == MoveToken::Kind::kMoveNumber;
      block_.slots += 2;
      add_bad_line(fault());
      return {};
    }
    // A word with a digit or two in it may be a mistyped move, so skipping it is worth a message.
    const bool like_a_move = words == 1 && word->text.size() <= 4 &&
                             word->text.find_first_of("0123456789") != std::string_view::npos;
    if (points > 0 || like_a_move || !is_above) {
      collector_.warn(lines_.problem(Cause::kSkippedLine, lines_.text()));
    } else {
      block_.headers.add_title(lines_.text());
    }
    if (!is_above && !interruption_) interruption_ = fault();
    if (!first_fault_) first_fault_ = fault();
    return {};
  }

  Result<void, Problem> begin_line_of_moves(const MoveTokens& tokens) {
    const bool starts_next_game = block_.numbered && block_.slots > 1 && !tokens.empty() &&
                                  tokens[0].kind == MoveToken::Kind::kMoveNumber &&
                                  tokens[0].text == "1";
    if (starts_next_game) return finish_block();
    // Words between two lines of one game may be a mistyped move.
    if (interruption_) add_bad_line(*std::exchange(interruption_, std::nullopt));
    return {};
  }

  void add_bad_line(Problem fault) {
    block_.lines.push_back({block_.moves.size(), std::move(fault)});
    has_moves_ = true;
  }

  /// A number counts moves or pairs of them. Any other shows that a move is missing or misread.
  [[nodiscard]] bool is_next_number(std::string_view text) const {
    const auto number = parse_number<std::size_t>(text);
    const auto moves = block_.moves.size();
    return number == moves + 1 || number == moves / 2 + 1 || number == block_.slots / 2 + 1;
  }

  /// Rules that do not fit together are refused when the game is added.
  [[nodiscard]] RuleSet board_rules() const {
    if (block_.rules) return *block_.rules;
    return choose_rules(options_.rules, block_.headers.stated).value_or(RuleSet());
  }

  /// Notes the fault on this line if the name has an i that the board lacks.
  Move named_move(const MoveToken& token) {
    auto name = token.text;
    const Move move = take_move_name(board_rules(), name).value_or(kPass);
    if (!options_.no_i || options_.format == Format::kXy) return move;
    const auto shifted = without_letter_i(move);
    if (!shifted) note_fault(Cause::kLetterI, token.text);
    return shifted.value_or(move);
  }

  void note_fault(Cause cause, std::string_view part) {
    if (!line_fault_) line_fault_ = lines_.problem(cause, part, block_.moves.size() + 1);
  }

  void read_moves(const MoveTokens& tokens) {
    block_.rules = board_rules();
    const std::size_t moves_before = block_.moves.size();
    const MoveToken* last_move = nullptr;
    for (const MoveToken& token : tokens) {
      if (token.kind == MoveToken::Kind::kWord) {
        note_fault(Cause::kNotAMove, token.text);
      } else if (token.kind == MoveToken::Kind::kMoveNumber) {
        if (options_.format != Format::kOpenings && !is_next_number(token.text)) {
          note_fault(Cause::kBadMoveNumber, token.text);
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
    if (line_fault_ || block_.moves.size() > moves_before) {
      block_.lines.push_back({block_.moves.size(), std::exchange(line_fault_, std::nullopt)});
    }
    has_moves_ = true;
  }

  void fill_slot(const MoveToken& token) {
    const bool from_playok = block_.headers.from_playok;
    if (token.label && !from_playok) {
      label_ = token.label;
      return;
    }
    ++block_.slots;
    const bool after_colour = std::exchange(after_colour_, !token.is_move());
    const bool is_filler = token.text == "--" && (from_playok || (block_.numbered && after_colour));
    if (!token.is_move() || is_filler) return;
    block_.moves.push_back({named_move(token), std::exchange(label_, std::nullopt)});
  }

  void read_stone_list(const MoveTokens& list) {
    if (block_.set_up.size() == kSides.size()) {
      return add_bad_line(lines_.problem(Cause::kStoneLists, {}));
    }
    block_.set_up_first = block_.moves.empty();
    last_list_ = lines_.problem(Cause::kStoneLists, {});
    auto& stones = block_.set_up.emplace_back();
    for (const MoveToken& token : list) stones.push_back(named_move(token));
    if (line_fault_) add_bad_line(*std::exchange(line_fault_, std::nullopt));
  }

  Result<void, Problem> finish_block() {
    if (block_.set_up.size() == 1) add_bad_line(last_list_);
    if (!block_.is_empty()) return add_block();
    block_ = {};
    return {};
  }

  Result<void, Problem> add_block() {
    has_moves_ = true;
    interruption_.reset();
    label_.reset();
    PastedBlock block = std::exchange(block_, {});
    if (bad_tag_) return collector_.add_unreadable(*std::exchange(bad_tag_, std::nullopt));
    // Points keep their names on a board whose size came after them.
    const auto rules = choose_rules(options_.rules, block.headers.stated);
    const int drop = rules && block.rules ? rules->height() - block.rules->height() : 0;
    for (PastedMove& pasted : block.moves) {
      if (pasted.move != kPass && options_.format != Format::kXy) pasted.move.y += drop;
    }
    return add_pasted_games(block, options_, collector_);
  }

  std::string_view text_;
  const ReadOptions& options_;
  Lines lines_;
  Collector collector_;
  PastedBlock block_;
  bool has_moves_ = false;
  bool after_colour_ = false;
  /// The colour written before the next move.
  std::optional<Side> label_;
  std::optional<Problem> line_fault_;
  std::optional<Problem> bad_tag_;
  /// What to report if Black's list in braces is not followed by White's.
  Problem last_list_{Cause::kStoneLists};
  /// What to report if the text turns out to have no moves at all.
  std::optional<Problem> first_fault_;
  /// What to report if the game goes on after a line of words.
  std::optional<Problem> interruption_;
};

}  // namespace

Result<Collection, Problem> read_pasted(std::string_view text, const ReadOptions& options) {
  auto collection = PastedReader(text, options).read();
  if (collection || options.format) return collection;
  // Pairs in brackets or with move numbers are no offsets, but the user may know their origin.
  ReadOptions as_pairs = options;
  as_pairs.format = Format::kXy;
  const auto cause = collection.error().cause;
  const bool has_no_points = cause == Cause::kNoGame || cause == Cause::kNotAMove;
  if (has_no_points && PastedReader(text, as_pairs).read()) {
    return failure(Problem{Cause::kBareNumbers});
  }
  return collection;
}

}  // namespace inarow::records
