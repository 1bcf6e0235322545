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
enum class Shape { kNothing, kPoint, kCount, kSize, kRectangle, kSetting, kBlock, kFileName };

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
    {"BOARD", Verb::kBoard, Shape::kBlock},
    {"TAKEBACK", Verb::kTakeback, Shape::kPoint},
    {"PLAY", Verb::kPlay, Shape::kPoint},
    {"SWAP2BOARD", Verb::kSwap2Board, Shape::kBlock},
    {"INFO", Verb::kInfo, Shape::kSetting},
    {"ABOUT", Verb::kAbout, Shape::kNothing},
    {"END", Verb::kEnd, Shape::kNothing},
    {"YXBOARD", Verb::kYxBoard, Shape::kBlock},
    {"YXSTOP", Verb::kYxStop, Shape::kNothing},
    {"YXSHOWFORBID", Verb::kYxShowForbid, Shape::kNothing},
    {"YXHASHCLEAR", Verb::kYxHashClear, Shape::kNothing},
    {"YXSHOWINFO", Verb::kYxShowInfo, Shape::kNothing},
    {"YXNBEST", Verb::kYxNBest, Shape::kCount},
    {"YXBLOCK", Verb::kUnknown, Shape::kBlock},
    {"YXBLOCKUNDO", Verb::kUnknown, Shape::kBlock},
    {"YXBLOCKPATH", Verb::kUnknown, Shape::kBlock},
    {"YXBLOCKPATHUNDO", Verb::kUnknown, Shape::kBlock},
    {"YXSOOSORVSTEP2", Verb::kUnknown, Shape::kBlock},
    {"YXSOOSORVSTEP3", Verb::kUnknown, Shape::kBlock},
    {"YXSOOSORVSTEP4", Verb::kUnknown, Shape::kBlock},
    {"YXSOOSORVSTEP5", Verb::kUnknown, Shape::kBlock},
    {"YXSOOSORVSTEP6", Verb::kUnknown, Shape::kBlock},
    {"YXHASHDUMP", Verb::kUnknown, Shape::kFileName},
    {"YXHASHLOAD", Verb::kUnknown, Shape::kFileName},
    {"YXSETDATABASE", Verb::kUnknown, Shape::kFileName},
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
  switch (syntax.shape) {
    case Shape::kPoint: return with_point(read_point(rest), "x,y");
    case Shape::kRectangle: return with_point(read_point(rest), "width,height");
    case Shape::kSize: return with_point(read_start_size(rest), "the board's size");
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
    if (command.verb != Verb::kSwap2Board) {
      lines += fmt::format(",{}", static_cast<int>(entry.owner));
    }
    lines += '\n';
  }
  return lines;
}

}  // namespace

bool Command::asks_for_move() const {
  return verb == Verb::kBegin || verb == Verb::kTurn || verb == Verb::kBoard ||
         verb == Verb::kSwap2Board || verb == Verb::kYxNBest;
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
    case Shape::kCount: return fmt::format("{} {}\n", name, command.count);
    case Shape::kSetting: return fmt::format("{} {} {}\n", name, command.key, command.text);
    case Shape::kBlock: return fmt::format("{}\n{}DONE\n", name, write_entries(command));
    default: return fmt::format("{}\n", name);
  }
}

std::vector<Command> CommandReader::read(std::string_view line) {
  const Words words = split_first_word(line);
  if (words.first.empty()) return {};
  const Syntax* syntax = syntax_named(words.first);
  const bool is_file_name = std::exchange(skips_file_name_, false);
  if (syntax == nullptr) {
    if (is_file_name) return {};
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
  skips_file_name_ = syntax->shape == Shape::kFileName;
  if (syntax->shape == Shape::kBlock) {
    block_ = read_first_line(*syntax, words.rest);
  } else {
    commands.push_back(read_first_line(*syntax, words.rest));
  }
  return commands;
}

void CommandReader::add_to_block(std::string_view line) {
  const Verb verb = block_->verb;
  if (verb == Verb::kMalformed || verb == Verb::kUnknown) return;
  const bool has_owner = verb != Verb::kSwap2Board;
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
