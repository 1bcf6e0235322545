#include "front/console/console.hpp"

#include <algorithm>
#include <istream>
#include <ostream>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "front/console/lettered_board.hpp"
#include "front/console/typed.hpp"
#include "text/glossary.hpp"

namespace inarow::console {

bool Console::apply(const session::Command& command, std::string_view point) const {
  const session::Reply reply = session.apply(command);
  if (!reply) print(session.describe(reply.error(), point));
  return reply.has_value();
}

void Console::print_notices() const {
  session.update();
  for (const session::Notice& notice : session.take_notices()) {
    if (const auto words = session.tell_of(notice); !words.empty()) print(words);
  }
}

void Console::print(std::string_view line) const { out << line << '\n'; }

void Console::print(const text::Message& message,
                    std::initializer_list<text::Placeholder> values) const {
  print(say(language(), message, values));
}

void Console::print_hint(const play::Hint& hint) const {
  constexpr text::Message kPartial = tr("Hint: {hint} Type hint again for more.");
  constexpr text::Message kWhole = tr("Hint: row {row}, column {column}. {hint}");
  const Move move = hint.found.move();
  print(hint.step == coach::HintStep::kMove ? kWhole : kPartial,
        {{"hint", text::describe(language(), hint)}, {"row", move.y + 1}, {"column", move.x + 1}});
}

bool Console::look_up(std::string_view line) const {
  const auto wanted = after_word(line, tr("glossary"));
  if (!wanted) return false;
  const auto explain = [&](const text::Term& term) {
    print(tr("{term}: {meaning}"),
          {{"term", term.name.in(language())}, {"meaning", term.meaning.in(language())}});
  };
  const auto mentions = terms_in(language(), *wanted);
  if (mentions.empty()) std::ranges::for_each(text::glossary(), explain);
  for (const text::Mention& mention : mentions) {
    explain(*mention.term);
    if (const auto diagram = diagram_of(*mention.term)) print(lettered_board(*diagram));
  }
  return true;
}

std::optional<std::string> Console::ask(std::string_view prompt) const {
  // A longer line is cut and marked, so that it costs no memory and means nothing by accident.
  constexpr std::size_t kLongestLine = 1 << 16;
  if (!(out << prompt << std::flush)) return std::nullopt;
  std::string line;
  for (char byte = 0; in.get(byte) && byte != '\n';) {
    if (line.size() < kLongestLine) line += byte;
  }
  if (line.size() == kLongestLine) line += '?';
  if (!echoes || !in) out << '\n';
  if (!in && line.empty()) return std::nullopt;
  return lower_case(trim(fold_full_width(line)));
}

}  // namespace inarow::console
