#include "front/web/fields.hpp"

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::web {

void reject_field(const char* name, const Words& expected) {
  throw Rejection{Status::kBadRequest, "bad_field", [=](text::Language language) {
                    return say(language, {"'{name}' must be {expected}", "“{name}”应为{expected}"},
                               {{"name", name}, {"expected", expected(language)}});
                  }};
}

Json parse_object(const std::string& body) {
  // Also keeps nesting, over which the JSON library recurses, far below the stack's depth.
  constexpr std::size_t kMaxCommandBytes = 4096;
  if (body.size() > kMaxCommandBytes) {
    throw Rejection{
        Status::kTooLarge, "too_large",
        words_of({"A command may take {name} bytes at most", "命令不能超过 {name} 字节"},
                 std::to_string(kMaxCommandBytes))};
  }
  Json object = Json::parse(body, nullptr, /*allow_exceptions=*/false);
  if (object.is_object()) return object;
  throw Rejection{Status::kBadRequest, "bad_json",
                  words_of({"The body must be a JSON object", "请求体必须是 JSON 对象"})};
}

bool Fields::has(const char* name) const {
  return object_.contains(name) && !object_[name].is_null();
}

std::string Fields::text(const char* name) const {
  if (!has(name) || !object_[name].is_string()) reject_field(name, words_of({"text", "文本"}));
  return object_[name].get<std::string>();
}

bool Fields::flag(const char* name) const {
  if (!has(name) || !object_[name].is_boolean()) {
    reject_field(name, words_of({"true or false", " true 或 false"}));
  }
  return object_[name].get<bool>();
}

int Fields::number(const char* name, int low, int high) const {
  std::optional<int> value;
  if (has(name)) {
    value = parse_number<int>(object_[name].is_string() ? text(name) : object_[name].dump());
  }
  if (value && *value >= low && *value <= high) return *value;
  reject_field(name, [=](text::Language language) {
    return say(language, {"a whole number from {low} to {high}", " {low} 到 {high} 之间的整数"},
               {{"low", low}, {"high", high}});
  });
}

Side Fields::side(const char* name) const {
  const std::string code = text(name);
  if (code == "black" || code == "white") return code == "black" ? Side::kBlack : Side::kWhite;
  reject_field(name, words_of({"black or white", " black 或 white"}));
}

Point Fields::point(const char* name, const RuleSet& rules) const {
  const std::string spelling = text(name);
  std::string_view rest = spelling;
  const auto move = take_move_name(rules, rest);
  if (!move || !rest.empty()) reject_field(name, words_of({"a point such as h8", " h8 这样的点"}));
  return *move;
}

RuleSet Fields::rules() const {
  const auto game = has("game") ? game_named(text("game")) : RuleSet{};
  if (!game) {
    reject_field("game", words_of({"one of {name}", "以下之一：{name}"},
                                  "tictactoe, gomoku, standard, renju, caro, caro-exact"));
  }
  const auto size = [this](const char* name, int usual) {
    return has(name) ? number(name, kMinBoardSize, kMaxBoardSize) : usual;
  };
  const int width = size("width", game->width());
  const int height = size("height", game->height());
  const int k = size("k", game->k());
  const auto made = RuleSet::make(game->rule(), width, height, k);
  if (made) return *made;
  throw Rejection{Status::kBadRequest, "bad_field", [=](text::Language language) {
                    return describe(language, made.error(), width, height, k);
                  }};
}

play::Setup Fields::setup() const {
  play::Setup setup{rules(), has("two_players") && flag("two_players")};
  if (has("level")) setup.level = number("level", 1, opponents::top_level(setup.rules));
  if (has("opener")) setup.opener = play::kSeats[number("opener", 1, 2) - 1];
  const auto opening = has("opening") ? play::opening_named(text("opening")) : setup.opening;
  if (!opening) reject_field("opening", words_of({"free or swap2", " free 或 swap2"}));
  if (opening == play::Opening::kSwap2 && !play::swap2_fits(setup.rules)) {
    throw Rejection{Status::kBadRequest, "bad_field", words_of(text::kSwap2DoesNotFit)};
  }
  setup.opening = *opening;
  if (has("clock") && !text("clock").empty()) {
    setup.clock = play::parse_time_control(fold_full_width(text("clock")));
    if (!setup.clock) {
      reject_field("clock", words_of({"MINUTES+SECONDS, such as 5+3", "“分+秒”，例如 5+3"}));
    }
  }
  return setup;
}

Json setup_json(const play::Setup& setup) {
  Json object = {{"game", game_name(setup.rules)}, {"k", setup.rules.k()}};
  object["width"] = setup.rules.width();
  object["height"] = setup.rules.height();
  object["two_players"] = setup.two_players;
  object["level"] = setup.level;
  object["opener"] = index_of(setup.opener) + 1;
  object["opening"] = opening_name(setup.opening);
  object["clock"] = setup.clock ? time_control_name(*setup.clock) : "";
  return object;
}

}  // namespace inarow::web
