#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/collector.hpp"
#include "records/lines.hpp"

namespace inarow::records {

/// A line of tags such as `[Black "ann"]`, or `Size: 19x19` for the few names that change the
/// game. Empty for any other line.
[[nodiscard]] std::vector<Property> parse_tags(const Lines& lines);

/// What the tags and titles around pasted moves or a diagram say.
struct TextHeaders {
  Record record;
  StatedRules stated;
  bool from_playok = false;
  /// The values of the tags that name the rule, and of those that name only the game.
  std::string rule_words;
  std::string game_words;

  /// False if a value makes no sense for its name.
  [[nodiscard]] bool add_tags(std::span<const Property> tags);
  void add_title(std::string_view title);
  /// `stated`, with the rule that all the headers together come to. Warns of an unknown one.
  [[nodiscard]] StatedRules settle(Collector& collector) const;

 private:
  [[nodiscard]] bool add_tag(const Property& tag);
};

}  // namespace inarow::records
