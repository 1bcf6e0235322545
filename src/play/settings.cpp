#include "play/settings.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "os/environment.hpp"
#include "os/files.hpp"

namespace inarow::play {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMaxSettingsBytes = 1 << 16;
constexpr int kMaxSettingsDepth = 16;

// A field that is missing or makes no sense keeps its default.

void read_field(const Json& object, const char* name, bool& value) {
  if (object.contains(name) && object[name].is_boolean()) value = object[name].get<bool>();
}

std::string text_field(const Json& object, const char* name) {
  return object.contains(name) && object[name].is_string() ? object[name].get<std::string>() : "";
}

int number_field(const Json& object, const char* name, int highest, int fallback) {
  if (!object.contains(name) || !object[name].is_number_unsigned()) return fallback;
  const auto number = object[name].get<std::uint64_t>();
  return number >= 1 && std::cmp_less_equal(number, highest) ? static_cast<int>(number) : fallback;
}

int level_field(const Json& object, const char* name, const RuleSet& rules) {
  return number_field(object, name, opponents::top_level(rules), opponents::default_level(rules));
}

Setup setup_from_json(const Json& object) {
  const RuleSet game = game_named(text_field(object, "game")).value_or(RuleSet{});
  Setup setup{RuleSet::make(game.rule(), number_field(object, "width", kMaxBoardSize, game.width()),
                            number_field(object, "height", kMaxBoardSize, game.height()),
                            number_field(object, "k", kMaxBoardSize, game.k()))
                  .value_or(game)};
  read_field(object, "two_players", setup.two_players);
  setup.level = level_field(object, "level", setup.rules);
  setup.opener = number_field(object, "opener", 2, 1) == 1 ? Seat::kOne : Seat::kTwo;
  if (swap2_fits(setup.rules)) {
    setup.opening = opening_named(text_field(object, "opening")).value_or(Opening::kFree);
  }
  setup.clock = parse_time_control(text_field(object, "clock"));
  return setup;
}

Settings settings_from_json(const Json& object) {
  Settings settings;
  settings.language = text_field(object, "language");
  read_field(object, "sound", settings.sound);
  read_field(object, "move_numbers", settings.move_numbers);
  settings.last_choice = text_field(object, "last_choice");
  settings.tictactoe_level = level_field(object, "tictactoe_level", RuleSet::tictactoe());
  settings.level = level_field(object, "level", RuleSet{});
  if (object.contains("custom")) settings.custom = setup_from_json(object["custom"]);
  return settings;
}

Json settings_as_json(const Settings& settings) {
  const Setup& custom = settings.custom;
  return {{"version", kSettingsVersion},
          {"language", settings.language},
          {"sound", settings.sound},
          {"move_numbers", settings.move_numbers},
          {"last_choice", settings.last_choice},
          {"tictactoe_level", settings.tictactoe_level},
          {"level", settings.level},
          {"custom",
           {{"game", game_name(custom.rules)},
            {"width", custom.rules.width()},
            {"height", custom.rules.height()},
            {"k", custom.rules.k()},
            {"two_players", custom.two_players},
            {"level", custom.level},
            {"opener", index_of(custom.opener) + 1},
            {"opening", opening_name(custom.opening)},
            {"clock", custom.clock ? time_control_name(*custom.clock) : ""}}}};
}

Result<Json, Damage> read_settings_json(const std::filesystem::path& path) {
  const auto bytes = os::read_file(path, kMaxSettingsBytes);
  if (!bytes) {
    const bool absent = bytes.error() == std::errc::no_such_file_or_directory ||
                        bytes.error() == std::errc::not_a_directory;
    if (absent) return Json::object();
    return failure(Damage(bytes.error()));
  }
  // Copying and writing JSON recurse, so what is nested absurdly deep is dropped.
  const auto shallow = [](int depth, Json::parse_event_t, Json&) {
    return depth < kMaxSettingsDepth;
  };
  Json object = Json::parse(*bytes, shallow, /*allow_exceptions=*/false);
  if (!object.is_object()) return failure(Damage(BadField{}));
  const int version = number_field(object, "version", std::numeric_limits<int>::max(), 0);
  if (version == 0) return failure(Damage(BadField{"version"}));
  if (version > kSettingsVersion) return failure(Damage(NewerFormat{version}));
  return object;
}

}  // namespace

SettingsFile::SettingsFile(std::filesystem::path path) : path_(std::move(path)) {
  if (const auto object = read_settings_json(path_)) {
    settings_ = settings_from_json(*object);
  } else {
    damage_ = DamagedFile{path_, object.error()};
  }
}

Result<void, std::error_code> SettingsFile::change(const std::function<void(Settings&)>& edit) {
  edit(settings_);
  auto object = read_settings_json(path_);
  if (!object) return {};
  const Settings before = settings_from_json(*object);
  Settings after = before;
  edit(after);
  if (after == before) return {};
  object->merge_patch(settings_as_json(after));
  auto written = os::replace_file(path_, object->dump(2) + '\n');
  if (written || std::exchange(has_failed_, true)) return {};
  return written;
}

SettingsFile users_settings() { return SettingsFile(os::config_folder() / "settings.json"); }

}  // namespace inarow::play
