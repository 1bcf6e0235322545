#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/collector.hpp"
#include "records/lines.hpp"

namespace inarow::records {

/// A line such as `[Black "ann"]`, or `Size: 19x19` for the few names that change the game.
[[nodiscard]] std::optional<Property> parse_tag(const Lines& lines);

/// What the tags and titles around pasted moves or a diagram say.
struct TextHeaders {
  Record record;
  StatedRules stated;
  bool from_playok = false;
  /// The values of the tags that name the rule, and of those that name only the game.
  std::string rule_words;
  std::string game_words;

  /// False if the value makes no sense for the name.
  [[nodiscard]] bool add_tag(const Property& tag);
  void add_title(std::string_view title);
  /// `stated`, with the rule that all the headers together come to. Warns of an unknown one.
  [[nodiscard]] StatedRules settle(Collector& collector) const;
};

}  // namespace inarow::records
