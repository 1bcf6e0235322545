#include "text/glossary.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow::text {
namespace {

constexpr Term kTerms[] = {
    {"five", tr("term", "Five"),
     // TRANSLATORS: Every way in which your other messages write this term, in lower case, with |
     // between. A * stands for the rest of a word. Sentences link these words to the glossary.
     tr("spellings", "five|fives|winning line"),
     tr("Five stones in an unbroken line: across, down or slantwise. It wins the game."),
     "......./..O.O../.xxxxx./..OO.../......."},
    {"four", tr("term", "Four"), tr("spellings", "four|fours"),
     tr("Four stones that one more turns into five. The opponent must block at once."),
     "......./Oxxxx*./......./.xx*xx./......."},
    {"open-four", tr("term", "Open four"), tr("spellings", "open four*|straight four*"),
     tr("Four in a line that can become five at either end. One stone cannot block both, so it "
        "wins."),
     "......../......../.*xxxx*./......../........"},
    {"open-three", tr("term", "Open three"), tr("spellings", "open three*|threes"),
     tr("Three stones, perhaps with a gap, that one more turns into an open four. Block it, or "
        "play a four of your own."),
     "......./.*xxx*./......./.xx*x../......."},
    {"closed-three", tr("term", "Closed three"), tr("spellings", "closed three*"),
     tr("Three stones that can become a four, but not an open one. It need not be answered yet."),
     "......./......./Oxxx**./......./......."},
    {"open-two", tr("term", "Open two"), tr("spellings", "open two*"),
     tr("Two stones that one more turns into an open three. Attacks are built from these."),
     "......../......../.**xx**./......../........"},
    {"pair", tr("term", "Pair"), tr("spellings", "pair|pairs|two in a row"),
     tr("In tic-tac-toe, two marks in a line whose third cell is free."), ".../xx*/O.."},
    {"fork", tr("term", "Fork"), tr("spellings", "fork|forks"),
     tr("One move that makes two threats. Only one of them can be blocked."), "x.O/*x./xO*"},
    {"four-three", tr("term", "Four-three"), tr("spellings", "four-three*"),
     tr("One stone that makes a four and an open three. While the four is blocked, the three "
        "becomes an open four."),
     "......./......./....x../....x../Oxxx*../......./......."},
    {"double-three", tr("term", "Double three"), tr("spellings", "double three*"),
     tr("One stone that makes two open threes. In renju it is forbidden to Black."),
     "......./......./....x../....x../..xx*../......./......."},
    {"double-four", tr("term", "Double four"), tr("spellings", "double four*"),
     tr("One stone that makes two fours, and so wins. In renju it is forbidden to Black."),
     "....O../....x../....x../....x../Oxxx*../......./......."},
    {"overline", tr("term", "Overline"), tr("spellings", "overline*"),
     tr("Six or more in a line. It wins in gomoku, but not in standard gomoku. In renju it wins "
        "for White and is forbidden to Black."),
     "......../......../.xxx!xx./......../........"},
    {"forbidden", tr("term", "Forbidden point"), tr("spellings", "forbidden|foul|fouls"),
     tr("In renju, a point where Black would make a double three, a double four or an overline. "
        "Playing there is a foul, unless it also makes five."),
     "......./......./....x../....x../..xx!../......./......."},
    {"threat", tr("term", "Threat"), tr("spellings", "threat|threats|threatens|initiative"),
     tr("A move that wins unless it is answered, such as a four or an open three. Whoever keeps "
        "making threats has the initiative."),
     "......./......./.*ooo*./......./......."},
    {"vcf", tr("term", "Win by fours (VCF)"), tr("spellings", "vcf|continuous fours|win* by fours"),
     tr("A win in which every move is a four, so that the opponent can only block. Here the four "
        "at the mark leads to a double four."),
     "....O../....X../....X../Oxxx*../......./OXXX.../......."},
    {"vct", tr("term", "Win by threats (VCT)"), tr("spellings", "vct|continuous threats"),
     tr("A win in which every move is a threat: a four, an open three, or a threat to win by "
        "fours."),
     "......../......../....X.../..xx*.../......../..XX..../........"},
    {"quiet", tr("term", "Quiet move"), tr("spellings", "quiet move*"),
     tr("A move that makes no threat, but prepares some."),
     "......./..O..../..X.*../..XO.../......."},
    {"forced-win", tr("term", "Forced win"), tr("spellings", "forced win*|by force|proven"),
     tr("A win that no defence can stop. It is called proven once every defence has been checked."),
     ""},
    {"win-rate", tr("term", "Win rate"), tr("spellings", "win rate*|estimate*"),
     tr("The computer's estimate of a side's chances, with a draw as a half. It can be wrong."),
     ""},
};

constexpr Explanation kRuleNotes[] = {
    {tr("How to play"),
     tr("Take turns to put a stone on a free point. The first to make a line wins: across, down or "
        "slantwise. A full board is a draw.")},
    {tr("Tic-tac-toe"), tr("Three in a row wins. X starts.")},
    {tr("in the rules", "Gomoku"), tr("Five or more in a row wins. Black starts.")},
    {tr("in the rules", "Standard"), tr("Exactly five wins; six does not.")},
    {tr("preset", "Renju"),
     tr("Black may not make a double three, a double four or an overline. The board marks those "
        "points.")},
    {tr("in the rules", "Caro"), tr("Five does not win if the opponent blocks both of its ends.")},
};

/// How many bytes at the start of `text` the spelling covers, or 0.
std::size_t match_length(std::string_view text, std::string_view spelling) {
  std::string_view rest = text;
  const bool is_spaced = begins_with_letter(spelling);
  while (!spelling.empty()) {
    const char32_t wanted = take_character(spelling);
    while (wanted == U'*' && begins_with_letter(rest)) take_character(rest);
    if (wanted != U'*' && (rest.empty() || lower_case(take_character(rest)) != wanted)) return 0;
  }
  return is_spaced && begins_with_letter(rest) ? 0 : text.size() - rest.size();
}

}  // namespace

std::span<const Term> glossary() { return kTerms; }

std::span<const Explanation> rules_in_brief() { return kRuleNotes; }

std::optional<play::Scene> diagram_of(const Term& term) {
  const auto rows = split(term.diagram, "/");
  if (rows.empty()) return std::nullopt;
  const int width = static_cast<int>(rows[0].size());
  const auto rules =
      RuleSet::make(Rule::kFreestyle, width, static_cast<int>(rows.size()), std::min(width, 5));
  play::Scene scene;
  std::vector<Stone> stones;
  for (const Point point : rules->points()) {
    const char sign = rows[point.y][point.x];
    if (sign == 'X' || sign == 'x') stones.push_back({point, Side::kBlack});
    if (sign == 'O' || sign == 'o') stones.push_back({point, Side::kWhite});
    if (sign == 'x' || sign == 'o') scene.marks.push_back({point, play::MarkKind::kFigure});
    if (sign == '*') scene.marks.push_back({point, play::MarkKind::kGood});
    if (sign == '!') scene.forbidden.push_back(point);
  }
  scene.position = Position::set_up(*rules, stones, Side::kBlack).value();
  return scene;
}

std::vector<Mention> terms_in(Language language, std::string_view text) {
  std::vector<std::pair<std::string_view, const Term*>> spellings;
  for (const Term& term : kTerms) {
    for (const auto one : split(term.spellings.in(language), "|"))
      spellings.emplace_back(one, &term);
  }
  std::vector<Mention> mentions;
  while (!text.empty()) {
    Mention longest;
    for (const auto& [spelling, term] : spellings) {
      const std::size_t length = match_length(text, spelling);
      if (length > longest.words.size()) longest = {term, text.substr(0, length)};
    }
    if (longest.term != nullptr) {
      mentions.push_back(longest);
      text.remove_prefix(longest.words.size());
    } else if (begins_with_letter(text)) {
      while (begins_with_letter(text)) take_character(text);
    } else {
      take_character(text);
    }
  }
  return mentions;
}

}  // namespace inarow::text
