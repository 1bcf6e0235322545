#include <algorithm>
#include <map>

#include "base/version.hpp"
#include "records/sgf.hpp"

namespace inarow::records {
namespace {

void append_sgf_value(std::string& sgf, std::string_view value) {
  sgf += '[';
  for (const char byte : value) {
    if (byte == ']' || byte == '\\') sgf += '\\';
    sgf += byte;
  }
  sgf += ']';
}

/// SGF allows a name once in a node, so its values must be next to each other.
void group_by_key(std::vector<Property>& properties) {
  if (properties.size() < 3) return;
  std::map<std::string_view, std::size_t> first_seen;
  for (const Property& property : properties) first_seen.emplace(property.key, first_seen.size());
  std::ranges::stable_sort(properties, {},
                           [&](const Property& property) { return first_seen.at(property.key); });
}

void append_sgf_properties(std::string& sgf, const Record& record, NodeId node) {
  auto properties = record.properties(node);
  group_by_key(properties);
  std::string_view previous;
  for (const auto& [name, value] : properties) {
    const bool first = std::exchange(previous, name) != name;
    if (name == key::kRuleName || (name == key::kComment && !first)) continue;
    if (first) sgf += name;
    append_sgf_value(sgf, name == key::kComment ? record.comment(node) : value);
  }
}

/// The record's own words, such as "Soosyrv-8", say more than ours as long as they are true.
std::string_view sgf_rule_name(const Record& record) {
  const auto own = record.header(key::kRuleName);
  const Rule rule = record.rules().rule();
  // Left unsaid, freestyle is what the next reader assumes too.
  const bool goes_unsaid = !record.rule_is_known() && rule == Rule::kFreestyle;
  if (goes_unsaid || rule_mentioned(own) == rule) return own;
  return rule == Rule::kFreestyle ? "freestyle" : game_name(RuleSet::usual(rule));
}

void append_sgf_root(std::string& sgf, const Record& record) {
  const RuleSet& rules = record.rules();
  sgf += "(;FF[4]GM[4]CA[UTF-8]";
  sgf += "SZ[" + std::to_string(rules.width());
  if (rules.height() != rules.width()) sgf += ":" + std::to_string(rules.height());
  sgf += ']';
  if (const auto name = sgf_rule_name(record); !name.empty()) {
    append_sgf_value(sgf.append(key::kRuleName), name);
  }
  if (rules.k() != 5) sgf += "LL[" + std::to_string(rules.k()) + "]";
  if (!record.property(kRoot, "AP")) sgf.append("AP[inarow:").append(version()).append("]");
  append_sgf_properties(sgf, record, kRoot);
}

/// RenLib knows only `tt`, which the standard allows up to 19x19.
std::string sgf_pass(const RuleSet& rules) {
  return std::max(rules.width(), rules.height()) <= 19 ? "tt" : "";
}

void append_sgf_node(std::string& sgf, const Record& record, NodeId node) {
  sgf += ';';
  if (const auto turn = record.turn(node)) {
    sgf += turn->side == Side::kBlack ? 'B' : 'W';
    append_sgf_value(sgf, turn->move == kPass ? sgf_pass(record.rules()) : point_value(turn->move));
  }
  append_sgf_properties(sgf, record, node);
}

}  // namespace

std::string write_sgf(const Record& record) {
  constexpr std::size_t kLineWidth = 72;
  const auto is_variation = [&](NodeId node) {
    return record.next_sibling(record.first_child(record.parent(node))) != kNoNode;
  };
  std::string sgf;
  append_sgf_root(sgf, record);
  std::size_t wrap_at = 0;
  for (NodeId node = record.first_child(kRoot); node != kNoNode;) {
    if (sgf.size() >= wrap_at || is_variation(node)) {
      sgf += '\n';
      wrap_at = sgf.size() + kLineWidth;
    }
    if (is_variation(node)) sgf += '(';
    append_sgf_node(sgf, record, node);
    NodeId next = record.first_child(node);
    // After a leaf, climb to the nearest variation not yet written.
    for (; next == kNoNode && node != kRoot; node = record.parent(node)) {
      if (is_variation(node)) sgf += ')';
      next = record.next_sibling(node);
    }
    node = next;
  }
  return sgf.append(")\n");
}

}  // namespace inarow::records
