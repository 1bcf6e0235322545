#include "protocol/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "protocol/fields.hpp"
#include "rules/rule_set.hpp"

namespace inarow::protocol {
namespace {

/// What follows a keyword.
enum class Shape {
  kNothing,
  kPoint,
  kCount,
  /// A number of either sign, or none for 0.
  kOffset,
  kSize,
  kRectangle,
  kSetting,
  kFileName,
  // These go on up to DONE.
  kStones,
  kPoints,
  kCountAndPoints,
  kComment,
};

bool has_block(Shape shape) { return shape >= Shape::kStones; }

struct Syntax {
  std::string_view keyword;
  Verb verb;
  Shape shape;
};

// Unsupported Yixin commands are listed where their further lines must be skipped.
constexpr auto kSyntax = std::to_array<Syntax>({
    {"START", Verb::kStart, Shape::kSize},
    {"RECTSTART", Verb::kStart, Shape::kRectangle},
    {"RESTART", Verb::kRestart, Shape::kNothing},
    {"BEGIN", Verb::kBegin, Shape::kNothing},
    {"TURN", Verb::kTurn, Shape::kPoint},
    {"BOARD", Verb::kBoard, Shape::kStones},
    {"TAKEBACK", Verb::kTakeback, Shape::kPoint},
    {"PLAY", Verb::kPlay, Shape::kPoint},
    {"SWAP2BOARD", Verb::kSwap2Board, Shape::kPoints},
    {"INFO", Verb::kInfo, Shape::kSetting},
    {"ABOUT", Verb::kAbout, Shape::kNothing},
    {"END", Verb::kEnd, Shape::kNothing},
    {"YXBOARD", Verb::kYxBoard, Shape::kStones},
    {"YXSTOP", Verb::kYxStop, Shape::kNothing},
    {"YXSHOWFORBID", Verb::kYxShowForbid, Shape::kNothing},
    {"YXHASHCLEAR", Verb::kYxHashClear, Shape::kNothing},
    {"YXSHOWINFO", Verb::kYxShowInfo, Shape::kNothing},
    {"YXNBEST", Verb::kYxNBest, Shape::kCount},
    {"YXSEARCHDEFEND", Verb::kYxSearchDefend, Shape::kNothing},
    {"YXBALANCEONE", Verb::kYxBalanceOne, Shape::kOffset},
    {"YXBALANCETWO", Verb::kYxBalanceTwo, Shape::kOffset},
    {"YXBLOCK", Verb::kYxBlock, Shape::kPoints},
    {"YXBLOCKUNDO", Verb::kYxBlockUndo, Shape::kPoints},
    {"YXBLOCKRESET", Verb::kYxBlockReset, Shape::kNothing},
    {"YXBLOCKPATH", Verb::kYxBlockPath, Shape::kPoints},
    {"YXBLOCKPATHUNDO", Verb::kYxBlockPathUndo, Shape::kPoints},
    {"YXBLOCKPATHRESET", Verb::kYxBlockPathReset, Shape::kNothing},
    {"YXSWAP2STEP1", Verb::kYxSwap2Open, Shape::kNothing},
    {"YXSWAP2STEP2", Verb::kYxSwap2AfterThree, Shape::kNothing},
    {"YXSWAP2STEP3", Verb::kYxSwap2AfterFive, Shape::kNothing},
    {"YXSOOSORVSTEP1", Verb::kYxSoosorvOpen, Shape::kNothing},
    {"YXSOOSORVSTEP2", Verb::kYxSoosorvAfterThree, Shape::kPoints},
    {"YXSOOSORVSTEP3", Verb::kYxSoosorvFourth, Shape::kPoints},
    {"YXSOOSORVSTEP4", Verb::kYxSoosorvAfterFour, Shape::kCountAndPoints},
    {"YXSOOSORVSTEP5", Verb::kYxSoosorvOffer, Shape::kCountAndPoints},
    {"YXSOOSORVSTEP6", Verb::kYxSoosorvKeep, Shape::kPoints},
    {"YXEDITTEXTDATABASE", Verb::kYxDatabase, Shape::kComment},
    {"YXQUERYDATABASEALL", Verb::kYxDatabase, Shape::kPoints},
    {"YXQUERYDATABASEALLT", Verb::kYxDatabase, Shape::kPoints},
    {"YXQUERYDATABASEONE", Verb::kYxDatabase, Shape::kPoints},
    {"YXQUERYDATABASETEXT", Verb::kYxDatabase, Shape::kPoints},
    {"YXEDITLABELDATABASE", Verb::kYxDatabase, Shape::kPoints},
    {"YXEDITTVDDATABASE", Verb::kYxDatabase, Shape::kPoints},
    {"YXSETBESTMOVEDATABASE", Verb::kYxDatabase, Shape::kPoints},
    {"YXCLEARBESTMOVEDATABASE", Verb::kYxDatabase, Shape::kPoints},
    {"YXDELETEDATABASEONE", Verb::kYxDatabase, Shape::kPoints},
    {"YXDELETEDATABASEALL", Verb::kYxDatabase, Shape::kPoints},
    {"YXSETDATABASE", Verb::kYxDatabase, Shape::kFileName},
    {"YXDBTOPOS", Verb::kYxDatabase, Shape::kFileName},
    {"YXDBTOTXT", Verb::kYxDatabase, Shape::kFileName},
    {"YXDBTOTXTALL", Verb::kYxDatabase, Shape::kFileName},
    {"YXTXTTODB", Verb::kYxDatabase, Shape::kFileName},
    {"YXLIBTODB", Verb::kYxDatabase, Shape::kFileName},
    {"YXDBMERGE", Verb::kYxDatabase, Shape::kFileName},
    {"YXDBSPLIT", Verb::kYxDatabase, Shape::kFileName},
    {"YXSAVEDATABASE", Verb::kYxDatabase, Shape::kNothing},
    {"YXDBCHECK", Verb::kYxDatabase, Shape::kNothing},
    {"YXDBFIX", Verb::kYxDatabase, Shape::kNothing},
    {"YXHASHDUMP", Verb::kUnknown, Shape::kFileName},
    {"YXHASHLOAD", Verb::kUnknown, Shape::kFileName},
});

const Syntax* syntax_named(std::string_view lower_case) {
  for (const Syntax& syntax : kSyntax) {
    if (syntax.keyword.size() == lower_case.size() && ascii_lower(syntax.keyword) == lower_case) {
      return &syntax;
    }
  }
  return nullptr;
}

const Syntax& syntax_of(Verb verb) {
  static constexpr Syntax kNone{"", Verb::kUnknown, Shape::kNothing};
  const auto found = std::ranges::find(kSyntax, verb, &Syntax::verb);
  return found == kSyntax.end() || verb == Verb::kUnknown ? kNone : *found;
}

Command malformed(std::string_view name, std::string_view expected, std::string_view given) {
  return {.verb = Verb::kMalformed,
          .text = fmt::format("{} takes {}, not '{}'", name, expected, excerpt(given))};
}

Command unknown_command(std::string_view line) {
  return {.verb = Verb::kUnknown, .text = fmt::format("command '{}'", excerpt(trim(line)))};
}

/// The original Yixin-Board sends a width and a height, and then names the row first.
std::optional<Point> read_start_size(std::string_view text) {
  const auto sizes = split(text, " \t");
  if (sizes.empty() || sizes.size() > 2) return std::nullopt;
  const auto width = parse_number<int>(sizes.front());
  const auto height = parse_number<int>(sizes.back());
  if (!width || !height) return std::nullopt;
  return Point{*height, *width};
}

Command read_first_line(const Syntax& syntax, std::string_view rest) {
  const auto with_point = [&](std::optional<Point> point, std::string_view expected) {
    return point ? Command{syntax.verb, *point} : malformed(syntax.keyword, expected, rest);
  };
  if (syntax.verb == Verb::kUnknown) return unknown_command(syntax.keyword);
  if (syntax.verb == Verb::kYxDatabase) return {syntax.verb};
  switch (syntax.shape) {
    case Shape::kPoint: return with_point(read_point(rest), "x,y");
    case Shape::kRectangle: return with_point(read_point(rest), "width,height");
    case Shape::kSize: {
      Command start = with_point(read_start_size(rest), "the board's size");
      start.from_yixin = start.verb == Verb::kStart && split(rest, " \t").size() == 2;
      return start;
    }
    case Shape::kOffset: {
      const auto offset = rest.empty() ? 0 : parse_number<int>(rest);
      if (!offset) return malformed(syntax.keyword, "a number", rest);
      return {.verb = syntax.verb, .count = *offset};
    }
    case Shape::kCountAndPoints:
    case Shape::kCount: {
      const int count = parse_number<int>(rest).value_or(0);
      if (count < 1) return malformed(syntax.keyword, "a number from 1", rest);
      return {.verb = syntax.verb, .count = count};
    }
    case Shape::kSetting: {
      Words setting = split_first_word(rest);
      return {
          .verb = syntax.verb, .key = std::move(setting.first), .text = std::string(setting.rest)};
    }
    default:
      if (rest.empty() || syntax.verb == Verb::kEnd) return {syntax.verb};
      return malformed(syntax.keyword, "nothing more on its line", rest);
  }
}

std::string write_entries(const Command& command) {
  std::string lines;
  for (const Entry& entry : command.entries) {
    lines += write_point(entry.point);
    if (syntax_of(command.verb).shape == Shape::kStones) {
      lines += fmt::format(",{}", static_cast<int>(entry.owner));
    }
    lines += '\n';
  }
  return lines;
}

}  // namespace

bool Command::asks_for_move() const {
  using enum Verb;
  constexpr std::array kAskingForMoves{kBegin,   kTurn,           kBoard,        kSwap2Board,
                                       kYxNBest, kYxSearchDefend, kYxBalanceOne, kYxBalanceTwo};
  return std::ranges::count(kAskingForMoves, verb) > 0 ||
         (verb >= kYxSwap2Open && verb <= kYxSoosorvKeep);
}

std::string_view keyword(Verb verb) { return syntax_of(verb).keyword; }

std::string write_command(const Command& command) {
  const std::string_view name = keyword(command.verb);
  const Point point = command.point;
  switch (syntax_of(command.verb).shape) {
    case Shape::kSize:
      if (point.x == point.y) return fmt::format("{} {}\n", name, point.x);
      return fmt::format("RECTSTART {}\n", write_point(point));
    case Shape::kPoint: return fmt::format("{} {}\n", name, write_point(point));
    case Shape::kOffset:
    case Shape::kCount: return fmt::format("{} {}\n", name, command.count);
    case Shape::kSetting: return fmt::format("{} {} {}\n", name, command.key, command.text);
    case Shape::kCountAndPoints:
      return fmt::format("{} {}\n{}DONE\n", name, command.count, write_entries(command));
    case Shape::kStones:
    case Shape::kPoints: return fmt::format("{}\n{}DONE\n", name, write_entries(command));
    default: return fmt::format("{}\n", name);
  }
}

std::vector<Command> CommandReader::read(std::string_view line) {
  if (trim(line).empty()) return {};
  switch (skipping_) {
    case Skipping::kNothing: return read_command_line(line);
    case Skipping::kQuotedComment: return skip_quoted(line);
    case Skipping::kFileName: skipping_ = Skipping::kNothing; return {};
    case Skipping::kBareComment:
      if (ascii_lower(trim(line)) != "done") return {};
      skipping_ = Skipping::kNothing;
      return read_command_line(line);
  }
  return {};
}

/// A backslash hides the next character. The first point, or DONE, follows on the quote's line.
std::vector<Command> CommandReader::skip_quoted(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
    if (text[i] != '"') continue;
    skipping_ = Skipping::kNothing;
    const std::string_view rest = trim(text.substr(i + 1));
    return ascii_lower(rest) == "done" ? read_command_line(rest) : std::vector<Command>{};
  }
  return {};
}

std::vector<Command> CommandReader::read_command_line(std::string_view line) {
  const Words words = split_first_word(line);
  const Syntax* syntax = syntax_named(words.first);
  if (syntax == nullptr) {
    if (!block_) return {unknown_command(line)};
    if (words.first == "done") return {*std::exchange(block_, std::nullopt)};
    add_to_block(line);
    return {};
  }

  std::vector<Command> commands;
  const Verb verb = syntax->verb;
  if (block_ && verb != Verb::kInfo && verb != Verb::kYxStop && verb != Verb::kEnd) {
    block_.reset();
    commands.push_back({.verb = Verb::kMalformed, .text = "the list of stones has no DONE"});
  }
  if (syntax->shape == Shape::kFileName && words.rest.empty()) skipping_ = Skipping::kFileName;
  if (has_block(syntax->shape)) {
    block_ = read_first_line(*syntax, words.rest);
  } else {
    commands.push_back(read_first_line(*syntax, words.rest));
  }
  if (syntax->shape == Shape::kComment) {
    const bool is_quoted = words.rest.starts_with('"');
    skipping_ = is_quoted ? Skipping::kQuotedComment : Skipping::kBareComment;
    if (is_quoted)
      std::ranges::copy(skip_quoted(words.rest.substr(1)), std::back_inserter(commands));
  }
  return commands;
}

void CommandReader::add_to_block(std::string_view line) {
  const Verb verb = block_->verb;
  if (verb == Verb::kMalformed || verb == Verb::kYxDatabase) return;
  const bool has_owner = syntax_of(verb).shape == Shape::kStones;
  auto numbers = read_numbers(line);
  if (!has_owner) numbers.push_back(static_cast<int>(Owner::kEngine));
  if (numbers.size() != 3 || numbers[2] < 1 || numbers[2] > 3) {
    block_ = malformed(keyword(verb), has_owner ? "lines x,y,f with f 1, 2 or 3" : "lines x,y",
                       trim(line));
  } else if (std::ssize(block_->entries) == kMaxPoints) {
    block_ = Command{.verb = Verb::kMalformed, .text = "more stones than any board holds"};
  } else {
    block_->entries.push_back({{numbers[0], numbers[1]}, static_cast<Owner>(numbers[2])});
  }
}

}  // namespace inarow::protocol
