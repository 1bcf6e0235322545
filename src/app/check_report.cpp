#include "app/check_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/check_words.hpp"
#include "base/utf8.hpp"
#include "lab/check/scripts.hpp"

namespace inarow::app {
namespace {

using check::Verdict;

text::Message check_verdict_word(Verdict verdict) {
  if (verdict == Verdict::kPass) return tr("verdict of a check", "pass");
  return verdict == Verdict::kAdvice ? tr("verdict of a check", "advice")
                                     : tr("verdict of a check", "FAIL");
}

/// Without the middle of a long list of stones.
std::vector<check::Line> abridged(const std::vector<check::Line>& transcript) {
  constexpr std::ptrdiff_t kFirst = 12;
  constexpr std::ptrdiff_t kLast = 4;
  const auto is_sent = [](const check::Line& line) {
    return line.channel == match::Channel::kInput;
  };
  std::vector<check::Line> lines;
  for (auto run = transcript.begin(); run != transcript.end();) {
    const auto end = std::max(std::find_if_not(run, transcript.end(), is_sent), run + 1);
    if (end - run > 2 * (kFirst + kLast)) {
      lines.insert(lines.end(), run, run + kFirst);
      lines.insert(lines.end(), end - kLast, end);
      (lines.end() - kLast)->omitted = end - run - kFirst - kLast;
    } else {
      lines.insert(lines.end(), run, end);
    }
    run = end;
  }
  return lines;
}

/// Each line is marked as in a match's log.
std::vector<std::string> marked_lines(text::Language language,
                                      const std::vector<check::Line>& transcript) {
  std::vector<std::string> lines;
  for (const check::Line& line : transcript) {
    if (line.omitted > 0) {
      lines.push_back(say(language,
                          tr_n("({count} more line)", "({count} more lines)", line.omitted),
                          {{"count", line.omitted}}));
    }
    lines.push_back(fmt::format("{} {}", static_cast<char>(line.channel), line.text));
  }
  return lines;
}

}  // namespace

std::string check_lines(text::Language language, const check::Outcome& outcome,
                        bool with_transcript) {
  if (outcome.verdict == Verdict::kSkipped) return "";
  std::string lines =
      fmt::format("{} {:16} {}\n", pad_right(say(language, check_verdict_word(outcome.verdict)), 7),
                  check::script_of(outcome.check).name, say(language, check_title(outcome.check)));
  const auto add = [&](std::string_view indent, const std::string& line) {
    lines += fmt::format("        {}{}\n", indent, line);
  };
  if (outcome.finding) {
    const Diagnosis diagnosis = diagnose(language, outcome.check, *outcome.finding);
    add("", diagnosis.problem);
    for (const std::string& cure : diagnosis.cures) add("", cure);
  }
  if (with_transcript || outcome.verdict == Verdict::kFail) {
    for (const std::string& line : marked_lines(language, abridged(outcome.transcript)))
      add("  ", line);
  }
  return lines;
}

std::string check_summary(text::Language language, std::span<const check::Outcome> outcomes) {
  const auto count = [&](Verdict verdict) {
    return std::ranges::count(outcomes, verdict, &check::Outcome::verdict);
  };
  const bool has_failed = count(Verdict::kFail) > 0;
  std::string lines = "\n";
  if (has_failed) {
    lines += say(
        language,
        tr("In a transcript, < went to the bot, > came from it, and ! is its standard error.\n"));
  }
  if (const auto skipped = count(Verdict::kSkipped); skipped > 0) {
    lines += say(language,
                 tr_n("{count} check was skipped: mend these first.\n",
                      "{count} checks were skipped: mend these first.\n", skipped),
                 {{"count", skipped}});
  }
  return lines +
         say(language,
             has_failed
                 ? tr("The bot fails. Passed: {passed}, advice: {advice}, failed: {failed}.\n")
                 : tr("The bot is ready for a match. Passed: {passed}, advice: {advice}.\n"),
             {{"passed", count(Verdict::kPass)},
              {"advice", count(Verdict::kAdvice)},
              {"failed", count(Verdict::kFail)}});
}

std::string check_json(text::Language language, std::span<const check::Outcome> outcomes) {
  using Json = nlohmann::ordered_json;
  constexpr std::array kVerdictCodes{"pass", "advice", "fail", "skipped"};
  Json report{{"ok", std::ranges::all_of(outcomes, &check::Outcome::is_ok)}};
  for (const check::Outcome& outcome : outcomes) {
    Json json{{"name", check::script_of(outcome.check).name},
              {"ok", outcome.is_ok()},
              {"verdict", kVerdictCodes[static_cast<int>(outcome.verdict)]},
              {"title", say(language, check_title(outcome.check))}};
    if (outcome.finding) {
      const Diagnosis diagnosis = diagnose(language, outcome.check, *outcome.finding);
      json["problem"] = diagnosis.problem;
      json["cure"] = fmt::format("{}", fmt::join(diagnosis.cures, "\n"));
    }
    json["transcript"] = marked_lines(language, outcome.transcript);
    report["checks"].push_back(json);
  }
  return report.dump() + '\n';
}

}  // namespace inarow::app
