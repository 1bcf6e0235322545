#include "os/windows/command_line.hpp"

#include <optional>
#include <utility>

#include "os/child_process.hpp"

namespace inarow::os {
namespace {

/// Backslashes are literal, except that those before a quote count in pairs.
std::string quoted_word(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\"&|<>^()") == std::string::npos) return word;
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') quoted.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, '\\') + '"';
}

}  // namespace

std::string join_command_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + quoted_word(word);
  return line;
}

// A backslash belongs to a path here, and so does the apostrophe of C:\Users\O'Neil.
std::vector<std::string> split_command_line(std::string_view line) {
  std::vector<std::string> words;
  std::optional<std::string> word;
  char quote = 0;
  for (const char letter : line) {
    if (quote != 0) {
      if (letter == quote) quote = 0;
      if (quote != 0) *word += letter;
    } else if (letter == ' ' || letter == '\t' || letter == '\n') {
      if (word) words.push_back(*std::exchange(word, std::nullopt));
    } else {
      if (letter == '"' || (letter == '\'' && !word)) quote = letter;
      if (!word) word.emplace();
      if (quote == 0) *word += letter;
    }
  }
  if (word) words.push_back(*word);
  return quote == 0 ? words : std::vector<std::string>{};
}

}  // namespace inarow::os
