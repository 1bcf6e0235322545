#include "front/json/fields.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/setup_text.hpp"
#include "text/web_text.hpp"

namespace inarow::json {
namespace {

struct FormField {
  std::string_view name;
  /// Its id among text::page_labels().
  std::string_view label;
  std::optional<play::SetupField> in_setup;
};

using enum play::SetupField;

/// The fields that people fill in, as opposed to those that only programs send.
constexpr FormField kFormFields[] = {{"game", "rule", kGame},
                                     {"size", "board_size", kSize},
                                     {"width", "columns", kWidth},
                                     {"height", "rows", kHeight},
                                     {"k", "line_length", kLineLength},
                                     {"level", "level", kLevel},
                                     {"opener", "who_starts", kOpener},
                                     {"opening", "opening", kOpening},
                                     {"clock", "clock", kClock},
                                     {"pick", "game_number"},
                                     {"charset", "charset"}};

std::string label_of(text::Language language, const std::string& name) {
  const auto field = std::ranges::find(kFormFields, name, &FormField::name);
  if (field == std::end(kFormFields)) return name;
  const auto labels = text::page_labels();
  const auto label = std::ranges::find(labels, field->label, &text::PageLabel::id);
  if (label != labels.end()) return say(language, label->message);
  return field->in_setup ? text::field_name(language, *field->in_setup) : name;
}

play::Setup checked(const Result<play::Setup, play::SetupError>& setup) {
  if (!setup) reject_setup(setup.error());
  return *setup;
}

}  // namespace

void reject_field(const char* name, const Words& expected) {
  const auto cause = [=](text::Language language) {
    return text::bad_value_text(language, label_of(language, name), expected(language));
  };
  throw RequestError{Status::kBadRequest, "bad_field", cause, name};
}

void reject_number(const char* name, int low, int high) {
  reject_field(name, [=](text::Language in) { return text::whole_number_text(in, low, high); });
}

void reject_setup(const play::SetupError& error, const char* name) {
  const std::string field(
      name != nullptr ? name
                      : std::ranges::find(kFormFields, error.field, &FormField::in_setup)->name);
  const auto cause = [=](text::Language in) { return describe(in, error, label_of(in, field)); };
  throw RequestError{Status::kBadRequest, "bad_field", cause, field};
}

Json parse_object(const std::string& body) {
  // A comment is the longest thing that one holds.
  constexpr std::size_t kMaxCommandBytes = 262'144;
  if (body.size() > kMaxCommandBytes) {
    throw RequestError{
        Status::kTooLarge, "too_large",
        words_of(tr("A command may take {name} bytes at most"), std::to_string(kMaxCommandBytes))};
  }
  // The JSON library recurses over nesting as it copies, and no command has any to speak of.
  constexpr int kDeepest = 16;
  bool is_shallow = true;
  const auto watch = [&](int depth, Json::parse_event_t, const Json&) {
    return is_shallow &= depth < kDeepest;
  };
  Json object = Json::parse(body, watch, /*allow_exceptions=*/false);
  if (is_shallow && object.is_object()) return object;
  throw RequestError{Status::kBadRequest, "bad_json",
                     words_of(tr("The body must be a JSON object"))};
}

bool Fields::has(const char* name) const {
  return object_.contains(name) && !object_[name].is_null();
}

std::string Fields::text(const char* name) const {
  if (!has(name) || !object_[name].is_string()) reject_field(name, words_of(tr("text")));
  return object_[name].get<std::string>();
}

bool Fields::flag(const char* name) const {
  if (!has(name) || !object_[name].is_boolean()) {
    reject_field(name, words_of(tr("true or false")));
  }
  return object_[name].get<bool>();
}

std::optional<std::string> Fields::typed(const char* name) const {
  if (!has(name)) return std::nullopt;
  return object_[name].is_string() ? text(name) : object_[name].dump();
}

int Fields::number(const char* name, int low, int high) const {
  const auto value = parse_number<int>(trim(fold_full_width(typed(name).value_or(""))));
  if (!value || *value < low || *value > high) reject_number(name, low, high);
  return *value;
}

Side Fields::side(const char* name) const {
  const std::string code = text(name);
  if (code == "black" || code == "white") return code == "black" ? Side::kBlack : Side::kWhite;
  reject_field(name, words_of(tr("black or white")));
}

Point Fields::point(const char* name, const RuleSet& rules) const {
  const std::string spelling = text(name);
  std::string_view rest = spelling;
  const auto move = take_move_name(rules, rest);
  if (!move || !rest.empty()) reject_field(name, words_of(tr("a point such as h8")));
  return *move;
}

play::SetupForm Fields::rules_form() const {
  return {typed("game"), typed("size"), typed("width"), typed("height"), typed("k")};
}

RuleSet Fields::rules() const { return checked(play::Setup{}.with(rules_form())).rules; }

play::Setup Fields::setup(const play::Setup& base) const {
  play::SetupForm form = rules_form();
  if (has("two_players")) form.two_players = flag("two_players");
  form.level = typed("level");
  form.opener = typed("opener");
  form.opening = typed("opening");
  form.clock = typed("clock");
  return checked(base.with(form));
}

Json setup_json(const play::Setup& setup) {
  Json object = {{"game", game_name(setup.rules)}, {"k", setup.rules.k()}};
  object["width"] = setup.rules.width();
  object["height"] = setup.rules.height();
  object["two_players"] = setup.two_players;
  object["level"] = setup.level;
  object["opener"] = index_of(setup.opener) + 1;
  object["opening"] = opening_rule_name(setup.opening);
  object["clock"] = setup.clock ? time_control_name(*setup.clock) : "";
  return object;
}

}  // namespace inarow::json
