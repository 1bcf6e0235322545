#include "play/study_format.hpp"

#include <nlohmann/json.hpp>

#include "base/strings.hpp"

namespace inarow::play {
namespace {

constexpr std::string_view kStudyKind = "inarow-study";

nlohmann::json change_json(const tree::Change& change) {
  if (const auto* add = std::get_if<tree::AddNode>(&change)) {
    nlohmann::json entry{{"add", add->node}, {"parent", add->parent}};
    if (!add->turn) return entry;
    const Move move = add->turn->move;
    entry[add->turn->side == Side::kBlack ? "B" : "W"] =
        move == kPass ? "" : records::point_value(move);
    return entry;
  }
  if (const auto* detach = std::get_if<tree::Detach>(&change)) return {{"detach", detach->node}};
  if (const auto* attach = std::get_if<tree::Attach>(&change)) {
    nlohmann::json entry{{"attach", attach->node}};
    if (attach->after != tree::kNoNode) entry["after"] = attach->after;
    return entry;
  }
  const auto& set = std::get<tree::SetValues>(change);
  return {{"set", set.node}, {"key", set.key}, {"values", set.values}};
}

std::optional<tree::Change> change_from(const nlohmann::json& entry) {
  if (entry.contains("detach")) return tree::Detach{entry.at("detach")};
  if (entry.contains("attach")) {
    return tree::Attach{entry.at("attach"), entry.value("after", tree::kNoNode)};
  }
  if (entry.contains("set")) {
    return tree::SetValues{entry.at("set"), entry.at("key"), entry.at("values")};
  }
  tree::AddNode add{entry.at("add"), entry.at("parent")};
  for (const auto& [side, key] : {std::pair(Side::kBlack, "B"), {Side::kWhite, "W"}}) {
    if (!entry.contains(key)) continue;
    const std::string value = entry.at(key);
    const auto move = value.empty() ? kPass : records::parse_point_value(value);
    if (!move) return std::nullopt;
    add.turn = {side, *move};
  }
  return add;
}

}  // namespace

std::string write_study_note(const StudyNote& note) {
  const RuleSet& rules = note.rules;
  nlohmann::json document{{"format", kStudyKind},
                          {"version", kStudyVersion},
                          {"name", note.name},
                          {"saved", note.saved},
                          {"rule", rule_number(rules.rule())},
                          {"width", rules.width()},
                          {"height", rules.height()},
                          {"k", rules.k()},
                          {"moves", note.moves},
                          {"checksum", std::to_string(note.checksum)},
                          {"changes", nlohmann::json::array()}};
  for (const tree::Change& change : note.changes)
    document["changes"].push_back(change_json(change));
  return document.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Result<StudyNote, FileError> read_study_note(std::string_view bytes) try {
  const auto document = nlohmann::json::parse(bytes);
  if (document.at("format").get<std::string>() != kStudyKind) return failure(BadField{"format"});
  const int version = document.at("version");
  if (version > kStudyVersion) return failure(NewerFormat{version});
  const auto rule = rule_numbered(document.at("rule"));
  const auto rules = RuleSet::make(rule.value_or(Rule{}), document.at("width"),
                                   document.at("height"), document.at("k"));
  if (!rule || !rules) return failure(BadField{"rule"});
  const auto sum = parse_number<std::uint64_t>(document.at("checksum").get<std::string>());
  if (!sum) return failure(BadField{"checksum"});
  StudyNote note{document.at("name"), document.at("saved"), *rules, document.at("moves"), *sum};
  for (const auto& entry : document.at("changes")) {
    auto change = change_from(entry);
    if (!change) return failure(BadField{"changes"});
    note.changes.push_back(std::move(*change));
  }
  return note;
} catch (const nlohmann::json::exception&) {
  return failure(BadField{});
}

}  // namespace inarow::play
