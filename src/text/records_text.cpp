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
    if (!place.empty()) place += say(language, {", ", "，"});
    place += say(language, message, {{"n", number}});
  };
  add({"game {n}", "第 {n} 局"}, problem.game);
  add({"line {n}", "第 {n} 行"}, problem.line);
  add({"move {n}", "第 {n} 手"}, problem.move);
  return place;
}

/// The causes that need no more than the excerpt.
std::optional<Message> unreadable_text_message(Cause cause) {
  switch (cause) {
    case Cause::kNoGame:
      return Message{"no game found; expected SGF, psq, RenLib, or moves such as h8 i9",
                     "没有找到棋谱；应为 SGF、psq、RenLib 文件，或 h8 i9 这样的着法"};
    case Cause::kUnknownCharset: return Message{"unknown charset '{text}'", "未知的编码“{text}”"};
    case Cause::kCutShort: return Message{"the record is cut short", "棋谱不完整，在中途截断了"};
    case Cause::kUnexpectedText: return Message{"unexpected '{text}'", "此处不应出现“{text}”"};
    case Cause::kNotAMove: return Message{"'{text}' is not a move", "“{text}”不是着法"};
    case Cause::kBadValue: return Message{"'{text}' cannot be read", "无法识别“{text}”"};
    case Cause::kBadMoveNumber:
      return Message{"'{text}' is neither a move nor the next move number",
                     "“{text}”既不是着法，也不是下一个手数"};
    case Cause::kBareNumbers:
      return Message{
          "these pairs of numbers could be x,y from the top left or offsets from the centre",
          "这些数对可能是从左上角算起的 x,y 坐标，也可能是相对天元的偏移量"};
    case Cause::kNotXy:
      return Message{
          "'{text}' is not x,y of a point on the board, counted from 0,0 at the top left",
          "“{text}”不是棋盘上某一点的 x,y 坐标（左上角为 0,0）"};
    case Cause::kLetterI:
      return Message{"{text} is not on a board that is lettered without i",
                     "列名不含 i 的棋盘上没有 {text}"};
    case Cause::kLinkWithoutMoves:
      return Message{
          "the link itself holds no moves; copy the moves from its page, or save the game as a "
          "file",
          "链接本身不含着法；请从该网页复制着法，或把棋谱保存为文件"};
    case Cause::kStoneLists:
      return Message{"stones in braces come as two lists, Black's and then White's",
                     "花括号中的棋子应为两组，先黑后白"};
    case Cause::kRaggedDiagram:
      return Message{"this row of the diagram differs in length from the first, or is out of order",
                     "棋图的这一行与第一行长度不同，或行号不连续"};
    case Cause::kBadXml:
      return Message{"the game's XML is damaged or cut short", "这一局的 XML 已损坏或不完整"};
    case Cause::kBadGzip:
      return Message{"the gzip file is damaged or cut short", "gzip 文件已损坏或不完整"};
    case Cause::kOutOfTurn:
      return Message{"{text} is played out of turn, by the side that has just moved",
                     "{text} 不合轮次：同一方连下了两手"};
    default: return std::nullopt;
  }
}

std::optional<Message> doubtful_text_message(Cause cause) {
  switch (cause) {
    case Cause::kSkippedLine:
      return Message{"skipped '{text}', which does not read as moves", "“{text}”不是着法，已跳过"};
    case Cause::kMovesBesideDiagram:
      return Message{"only the diagram was read, and '{text}' was skipped",
                     "只读取了棋图，已跳过“{text}”"};
    case Cause::kUnknownRule:
      return Message{"the rule '{text}' is not known and was ignored",
                     "不认识规则“{text}”，已忽略"};
    case Cause::kReadAsOpenings:
      return Message{"each line was read as a game of its own, but together they could be one game",
                     "已按每行一局读取，但这些行也可能是同一局"};
    case Cause::kReadAsOneGame:
      return Message{"the lines were read as one game, but each could be an opening",
                     "已按同一局读取，但也可能每行是一个开局"};
    case Cause::kReadAsOffsets:
      return Message{"the numbers were read as offsets from the centre, not as coordinates",
                     "这些数字已按相对天元的偏移量读取，而不是坐标"};
    case Cause::kUnsureCharset:
      return Message{"the charset is uncertain; names and comments were read as {text}",
                     "无法确定编码，姓名和评注已按 {text} 读取"};
    case Cause::kMaybeWithoutI:
      return Message{
          "the board may be lettered without i: only then do these moves end in a five, or all fit",
          "这份棋谱的列名可能不含 i：只有这样读，着法才以连五结束或全部合法"};
    default: return std::nullopt;
  }
}

std::string past_limit(Language language, Cause cause) {
  const auto tell = [&](const Message& message, std::size_t number) {
    return say(language, message, {{"n", number}});
  };
  switch (cause) {
    case Cause::kFileTooLarge:
      return tell({"the file is larger than the limit of {n} MB", "文件超过了 {n} MB 的上限"},
                  records::kMaxFileMegabytes);
    case Cause::kNestedTooDeeply:
      return tell({"variations are nested past the limit of {n}", "变化的嵌套超过了 {n} 层的上限"},
                  records::kMaxNesting);
    case Cause::kTooManyGames:
      return tell({"there are more games than the limit of {n}", "对局数超过了 {n} 局的上限"},
                  records::kMaxGames);
    case Cause::kTooManyItems:
      return tell({"there are more moves and properties than the limit of {n}",
                   "着法和属性的总数超过了 {n} 的上限"},
                  records::kMaxItems);
    case Cause::kLineTooLong:
      return tell({"the line is longer than the limit of {n} bytes", "这一行超过了 {n} 字节的上限"},
                  records::kMaxLineBytes);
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
      return say(language, {"the set-up stone {why}", "摆放的棋子 {why}"}, {{"why", refusal()}});
    case Cause::kGuessedSize:
      return say(language,
                 {"the offsets do not fit the usual board, so {n}x{n} was assumed",
                  "偏移量超出了常用的棋盘，已按 {n}x{n} 读取"},
                 {{"n", problem.rules.width()}});
    case Cause::kAssumedRule:
      return say(language,
                 {"no rule is named, so {rule} was assumed", "没有注明规则，已假定为{rule}"},
                 {{"rule", problem.rules.rule() == Rule::kFreestyle
                               ? say(language, {"freestyle gomoku", "无禁手五子棋"})
                               : rule_name(language, problem.rules.rule())}});
    case Cause::kUnclaimedFoul:
      return say(language,
                 {"{why}; White did not claim the foul, and the game went on",
                  "{why}；白方没有指出禁手，对局继续进行"},
                 {{"why", refusal()}});
    default: return past_limit(language, problem.cause);
  }
}

}  // namespace

std::string describe(Language language, const records::Problem& problem, std::string_view source) {
  std::string cause = record_cause(language, problem);
  if (problem.move_dropped) {
    cause = say(
        language,
        {"{cause}; the game was loaded without this last move", "{cause}；载入时已略去这最后一手"},
        {{"cause", cause}});
  }
  const std::string place = record_place(language, problem, source);
  if (place.empty()) return cause;
  return say(language, {"{place}: {cause}", "{place}：{cause}"},
             {{"place", place}, {"cause", cause}});
}

}  // namespace inarow::text
