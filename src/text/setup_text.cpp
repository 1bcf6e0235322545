#include "text/setup_text.hpp"

#include "text/rules_text.hpp"

namespace inarow::text {

std::string field_name(Language language, play::SetupField field) {
  using enum play::SetupField;
  switch (field) {
    case kGame: return say(language, {"Rule", "规则"});
    case kSize: return say(language, {"Size", "棋盘大小"});
    case kWidth: return say(language, {"Columns", "列数"});
    case kHeight: return say(language, {"Rows", "行数"});
    case kLineLength: return say(language, {"Line length", "连线长度"});
    case kLevel: return say(language, {"Level", "难度"});
    case kOpener: return say(language, {"Who starts", "先手"});
    case kOpening: return say(language, {"Opening", "开局规则"});
    case kClock: break;
  }
  return say(language, {"Clock", "计时"});
}

std::string opening_title(Language language, play::Opening opening) {
  return opening == play::Opening::kSwap2 ? "Swap2" : say(language, {"Free", "自由开局"});
}

std::string whole_number_text(Language language, int low, int high) {
  return say(language, {"a whole number from {low} to {high}", "{low} 到 {high} 之间的整数"},
             {{"low", low}, {"high", high}});
}

std::string expected_values(Language language, const play::SetupError& error) {
  const auto* bad = std::get_if<play::SetupError::BadValue>(&error.cause);
  if (bad == nullptr) return {};
  using enum play::SetupField;
  switch (error.field) {
    case kGame:
      return say(language, {"tictactoe, gomoku, standard, renju or caro",
                            "tictactoe、gomoku、standard、renju 或 caro"});
    case kSize: return say(language, {"N or WxH, such as 15", "N 或 WxH，例如 15"});
    case kOpener: return say(language, {"you or computer", "you 或 computer"});
    case kOpening: return say(language, {"free or swap2", "free 或 swap2"});
    case kClock:
      return say(language,
                 {"MINUTES or MINUTES+SECONDS, such as 5+3", "分钟数，或“分+秒”，例如 5+3"});
    default: return whole_number_text(language, bad->low, bad->high);
  }
}

std::string bad_value_text(Language language, std::string_view label, std::string_view expected) {
  return say(language, {"'{name}' must be {expected}", "“{name}”应为：{expected}"},
             {{"name", label}, {"expected", expected}});
}

std::string describe(Language language, const play::SetupError& error, std::string_view label) {
  if (const auto* board = std::get_if<play::SetupError::BadBoard>(&error.cause)) {
    return describe(language, board->error, board->size.width, board->size.height, board->k);
  }
  if (std::holds_alternative<play::SetupError::OpeningDoesNotFit>(error.cause)) {
    return say(language, {"Swap2 needs five or more in a row and at least 25 points",
                          "Swap2 要求至少五子连线，且棋盘不少于 25 个点"});
  }
  return bad_value_text(language, label.empty() ? field_name(language, error.field) : label,
                        expected_values(language, error));
}

}  // namespace inarow::text
