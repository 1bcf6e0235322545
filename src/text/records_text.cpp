#include "text/records_text.hpp"

#include "base/utf8.hpp"
#include "records/limits.hpp"
#include "text/rules_text.hpp"

namespace inarow::text {
namespace {

using records::Cause;

std::string record_place(Language language, const records::Problem& problem,
                         std::string_view source) {
  std::string place = printable(source);
  const auto add = [&](const Message& message, std::size_t number) {
    if (number == 0) return;
    const std::string part = say(language, message, {{"n", number}});
    place = place.empty() ? part
                          : say(language, tr("a place in a file", "{whole}, {part}"),
                                {{"whole", place}, {"part", part}});
  };
  add(tr("game {n}"), problem.game);
  add(tr("line {n}"), problem.line);
  add(tr("move {n}"), problem.move);
  return place;
}

/// The causes that need no more than the excerpt.
std::optional<Message> unreadable_text_message(Cause cause) {
  switch (cause) {
    case Cause::kNoGame:
      return tr("no game found; expected SGF, psq, RenLib, or moves such as h8 i9");
    case Cause::kUnknownCharset: return tr("unknown charset '{text}'");
    case Cause::kCutShort: return tr("the record is cut short");
    case Cause::kUnexpectedText: return tr("unexpected '{text}'");
    case Cause::kNotAMove: return tr("'{text}' is not a move");
    case Cause::kBadValue: return tr("'{text}' cannot be read");
    case Cause::kBadMoveNumber: return tr("'{text}' is neither a move nor the next move number");
    case Cause::kBareNumbers:
      return tr("these pairs of numbers could be x,y from the top left or offsets from the centre");
    case Cause::kNotXy:
      return tr("'{text}' is not x,y of a point on the board, counted from 0,0 at the top left");
    case Cause::kLetterI: return tr("{text} is not on a board that is lettered without i");
    case Cause::kLinkWithoutMoves:
      return tr(
          "the link itself holds no moves; copy the moves from its page, or save the game as a "
          "file");
    case Cause::kStoneLists:
      return tr("stones in braces come as two lists, Black's and then White's");
    case Cause::kRaggedDiagram:
      return tr("this row of the diagram differs in length from the first, or is out of order");
    case Cause::kBadXml: return tr("the game's XML is damaged or cut short");
    case Cause::kBadGzip: return tr("the gzip file is damaged or cut short");
    case Cause::kOutOfTurn:
      return tr("{text} is played out of turn, by the side that has just moved");
    default: return std::nullopt;
  }
}

std::optional<Message> doubtful_text_message(Cause cause) {
  switch (cause) {
    case Cause::kSkippedLine: return tr("skipped '{text}', which does not read as moves");
    case Cause::kMovesBesideDiagram:
      return tr("only the diagram was read, and '{text}' was skipped");
    case Cause::kUnknownRule: return tr("the rule '{text}' is not known and was ignored");
    case Cause::kReadAsOpenings:
      return tr("each line was read as a game of its own, but together they could be one game");
    case Cause::kReadAsOneGame:
      return tr("the lines were read as one game, but each could be an opening");
    case Cause::kReadAsOffsets:
      return tr("the numbers were read as offsets from the centre, not as coordinates");
    case Cause::kUnsureCharset:
      return tr("the charset is uncertain; names and comments were read as {text}");
    case Cause::kMaybeWithoutI:
      return tr(
          "the board may be lettered without i: only then do these moves end in a five, or all "
          "fit");
    default: return std::nullopt;
  }
}

std::string past_limit(Language language, Cause cause) {
  const auto tell = [&](const Message& message, std::size_t number) {
    return say(language, message, {{"n", number}});
  };
  switch (cause) {
    case Cause::kFileTooLarge:
      return tell(tr("the file is larger than the limit of {n} MB"), records::kMaxFileMegabytes);
    case Cause::kNestedTooDeeply:
      return tell(tr("variations are nested past the limit of {n}"), records::kMaxNesting);
    case Cause::kTooManyGames:
      return tell(tr("there are more games than the limit of {n}"), records::kMaxGames);
    case Cause::kTooManyItems:
      return tell(tr("there are more moves and properties than the limit of {n}"),
                  records::kMaxItems);
    case Cause::kLineTooLong:
      return tell(tr("the line is longer than the limit of {n} bytes"), records::kMaxLineBytes);
    default: return {};
  }
}

std::string record_cause(Language language, const records::Problem& problem) {
  for (const auto& message :
       {unreadable_text_message(problem.cause), doubtful_text_message(problem.cause)}) {
    if (message) return say(language, *message, {{"text", problem.excerpt}});
  }
  const auto refusal = [&] {
    return describe(language, problem.rules, problem.refusal, problem.excerpt);
  };
  const auto bad_rules = [&](RuleSetError error) {
    return describe(language, error, problem.size.width, problem.size.height, problem.k);
  };
  switch (problem.cause) {
    case Cause::kBadBoardSize: return bad_rules(RuleSetError::kBoardSize);
    case Cause::kBadLineLength: return bad_rules(RuleSetError::kLineLength);
    case Cause::kIllegalMove: return refusal();
    case Cause::kIllegalSetUp:
      return say(language, tr("the set-up stone {why}"), {{"why", refusal()}});
    case Cause::kGuessedSize:
      return say(language, tr("the offsets do not fit the usual board, so {n}x{n} was assumed"),
                 {{"n", problem.rules.width()}});
    case Cause::kAssumedRule:
      return say(language, tr("no rule is named, so {rule} was assumed"),
                 {{"rule", problem.rules.rule() == Rule::kFreestyle
                               ? say(language, tr("freestyle gomoku"))
                               : rule_name(language, problem.rules.rule())}});
    case Cause::kUnclaimedFoul:
      return say(language, tr("{why}; White did not claim the foul, and the game went on"),
                 {{"why", refusal()}});
    default: return past_limit(language, problem.cause);
  }
}

}  // namespace

std::string describe(Language language, const records::Problem& problem, std::string_view source) {
  std::string cause = record_cause(language, problem);
  if (problem.move_dropped) {
    cause = say(language, tr("{cause}; the game was loaded without this last move"),
                {{"cause", cause}});
  }
  const std::string place = record_place(language, problem, source);
  if (place.empty()) return cause;
  return say(language, tr("{place}: {cause}"), {{"place", place}, {"cause", cause}});
}

}  // namespace inarow::text
