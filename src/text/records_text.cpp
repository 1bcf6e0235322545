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

std::string record_cause(Language language, const records::Problem& problem) {
  const auto tell = [&](const Message& message, std::size_t number = 0) {
    return say(language, message, {{"text", problem.excerpt}, {"n", number}});
  };
  const auto refusal = [&] {
    return describe(language, problem.rules, problem.refusal, problem.excerpt);
  };
  const auto bad_rules = [&](RuleSetError error) {
    return describe(language, error, problem.size.width, problem.size.height, problem.k);
  };
  switch (problem.cause) {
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
    case Cause::kNoGame:
      return tell({"no game found; expected SGF, psq, RenLib, or moves such as h8 i9",
                   "没有找到棋谱；应为 SGF、psq、RenLib 文件，或 h8 i9 这样的着法"});
    case Cause::kUnknownCharset: return tell({"unknown charset '{text}'", "未知的编码“{text}”"});
    case Cause::kCutShort: return tell({"the record is cut short", "棋谱不完整，在中途截断了"});
    case Cause::kUnexpectedText: return tell({"unexpected '{text}'", "此处不应出现“{text}”"});
    case Cause::kNotAMove: return tell({"'{text}' is not a move", "“{text}”不是着法"});
    case Cause::kBadValue: return tell({"'{text}' cannot be read", "无法识别“{text}”"});
    case Cause::kBadMoveNumber:
      return tell({"'{text}' is neither a move nor the next move number",
                   "“{text}”既不是着法，也不是下一个手数"});
    case Cause::kBareNumbers:
      return tell(
          {"one pair of numbers a line could be coordinates or offsets; write moves such "
           "as h8 i9, or each opening on one line",
           "每行一对数字，无法判断是坐标还是偏移量；请写成 h8 i9 这样的着法，或每行一个开局"});
    case Cause::kBadBoardSize: return bad_rules(RuleSetError::kBoardSize);
    case Cause::kBadLineLength: return bad_rules(RuleSetError::kLineLength);
    case Cause::kIllegalMove: return refusal();
    case Cause::kOutOfTurn:
      return tell({"{text} is played out of turn, by the side that has just moved",
                   "{text} 不合轮次：同一方连下了两手"});
    case Cause::kIllegalSetUp:
      return say(language, {"the set-up stone {why}", "摆放的棋子 {why}"}, {{"why", refusal()}});
    case Cause::kSkippedLine:
      return tell({"skipped '{text}', which does not read as moves", "“{text}”不是着法，已跳过"});
    case Cause::kUnknownRule:
      return tell({"the rule '{text}' is not known and was ignored", "不认识规则“{text}”，已忽略"});
    case Cause::kReadAsOpenings:
      return tell({"each line was read as a game of its own, but together they could be one game",
                   "已按每行一局读取，但这些行也可能是同一局"});
    case Cause::kReadAsOneGame:
      return tell({"the lines were read as one game, but each could be an opening",
                   "已按同一局读取，但也可能每行是一个开局"});
    case Cause::kReadAsOffsets:
      return tell({"the numbers were read as offsets from the centre, not as coordinates",
                   "这些数字已按相对天元的偏移量读取，而不是坐标"});
    case Cause::kGuessedSize:
      return tell({"the offsets do not fit the usual board, so {n}x{n} was assumed",
                   "偏移量超出了常用的棋盘，已按 {n}x{n} 读取"},
                  problem.rules.width());
    case Cause::kAssumedRule:
      return say(
          language,
          {"no rule is named, so this was assumed: {game}", "没有注明规则，已假定为：{game}"},
          {{"game", game_title(language, problem.rules)}});
    case Cause::kUnclaimedFoul:
      return say(language,
                 {"{why}; White did not claim the foul, and the game went on",
                  "{why}；白方没有指出禁手，对局继续进行"},
                 {{"why", refusal()}});
  }
  return {};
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
