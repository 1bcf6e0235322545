#include "text/setup_text.hpp"

#include "text/opening_rule_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::text {

std::string field_name(Language language, play::SetupField field) {
  using enum play::SetupField;
  switch (field) {
    case kGame: return say(language, tr("Rule"));
    case kSize: return say(language, tr("Size"));
    case kWidth: return say(language, tr("Columns"));
    case kHeight: return say(language, tr("Rows"));
    case kLineLength: return say(language, tr("Line length"));
    case kLevel: return say(language, tr("Level"));
    case kOpener: return say(language, tr("Who starts"));
    case kOpening: return say(language, tr("Opening"));
    case kClock: break;
  }
  return say(language, tr("Clock"));
}

std::string whole_number_text(Language language, int low, int high) {
  return say(language, tr("a whole number from {low} to {high}"), {{"low", low}, {"high", high}});
}

std::string expected_values(Language language, const play::SetupError& error) {
  const auto* bad = std::get_if<play::SetupError::BadValue>(&error.cause);
  if (bad == nullptr) return {};
  using enum play::SetupField;
  switch (error.field) {
    case kGame: return say(language, tr("tictactoe, gomoku, standard, renju or caro"));
    case kSize: return say(language, tr("N or WxH, such as 15"));
    case kOpener: return say(language, tr("you or computer"));
    case kOpening:
      return say(language,
                 tr("free, swap2, swap, swap1, pro, rif, yamaguchi, soosorv8 or taraguchi10"));
    case kClock: return say(language, tr("MINUTES or MINUTES+SECONDS, such as 5+3"));
    default: return whole_number_text(language, bad->low, bad->high);
  }
}

std::string bad_value_text(Language language, std::string_view label, std::string_view expected) {
  return say(language, tr("'{name}' must be {expected}"),
             {{"name", label}, {"expected", expected}});
}

std::string describe(Language language, const play::SetupError& error, std::string_view label) {
  if (const auto* board = std::get_if<play::SetupError::BadBoard>(&error.cause)) {
    return describe(language, board->error, board->size.width, board->size.height, board->k);
  }
  if (const auto* unfit = std::get_if<play::SetupError::OpeningDoesNotFit>(&error.cause)) {
    const int size = least_board_size(unfit->rule);
    return say(language,
               size > 0
                   ? tr("{rule} needs five or more in a row and a board of at least {size}x{size}")
                   : tr("{rule} needs five or more in a row and at least 25 points"),
               {{"rule", opening_title(language, unfit->rule)}, {"size", size}});
  }
  return bad_value_text(language, label.empty() ? field_name(language, error.field) : label,
                        expected_values(language, error));
}

}  // namespace inarow::text
