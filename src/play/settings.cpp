#include "play/settings.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "base/strings.hpp"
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

/// `setup` with each field of `object` that makes sense.
Setup setup_from_json(const Json& object, Setup setup = {}) {
  const auto field = [&](const char* name) -> std::optional<std::string> {
    if (!object.contains(name)) return std::nullopt;
    return object[name].is_string() ? text_field(object, name) : object[name].dump();
  };
  for (const SetupForm& form :
       {SetupForm{.game = field("game")},
        {.width = field("width"), .height = field("height"), .k = field("k")},
        {.level = field("level")},
        {.opener = field("opener")},
        {.opening = field("opening")},
        {.clock = field("clock")}}) {
    setup = setup.with(form).value_or(setup);
  }
  read_field(object, "two_players", setup.two_players);
  return setup;
}

int level_field(const Json& object, const char* name, const RuleSet& rules) {
  const Setup usual{.rules = rules, .level = Settings{}.level_for(rules)};
  return setup_from_json({{"level", object.value(name, Json())}}, usual).level;
}

Settings settings_from_json(const Json& object) {
  Settings settings;
  settings.language = text_field(object, "language");
  read_field(object, "sound", settings.sound);
  read_field(object, "move_numbers", settings.move_numbers);
  read_field(object, "teaching", settings.teaching);
  settings.last_choice = text_field(object, "last_choice");
  settings.tictactoe_level = level_field(object, "tictactoe_level", RuleSet::tictactoe());
  settings.small_level = level_field(object, "small_level", small_gomoku());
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
          {"teaching", settings.teaching},
          {"last_choice", settings.last_choice},
          {"tictactoe_level", settings.tictactoe_level},
          {"small_level", settings.small_level},
          {"level", settings.level},
          {"custom",
           {{"game", game_name(custom.rules)},
            {"width", custom.rules.width()},
            {"height", custom.rules.height()},
            {"k", custom.rules.k()},
            {"two_players", custom.two_players},
            {"level", custom.level},
            {"opener", index_of(custom.opener) + 1},
            {"opening", opening_rule_name(custom.opening)},
            {"clock", custom.clock ? time_control_name(*custom.clock) : ""}}}};
}

Result<Json, FileError> parse_settings_json(std::string_view bytes) {
  // Copying and writing JSON recurse, so what is nested absurdly deep is dropped.
  const auto shallow = [](int depth, Json::parse_event_t, Json&) {
    return depth < kMaxSettingsDepth;
  };
  Json object = Json::parse(bytes, shallow, /*allow_exceptions=*/false);
  if (!object.is_object()) return failure(FileError(BadField{}));
  const int version = parse_number<int>(object.value("version", Json()).dump()).value_or(0);
  if (version < 1) return failure(FileError(BadField{"version"}));
  if (version > kSettingsVersion) return failure(FileError(NewerFormat{version}));
  return object;
}

Result<Json, FileError> read_settings_json(const std::filesystem::path& path) {
  const auto bytes = os::read_file(path, kMaxSettingsBytes);
  if (!bytes) {
    const bool absent = bytes.error() == std::errc::no_such_file_or_directory ||
                        bytes.error() == std::errc::not_a_directory;
    if (absent) return Json::object();
    return failure(FileError(bytes.error()));
  }
  return parse_settings_json(*bytes);
}

Result<void, std::error_code> edit_settings_file(const std::filesystem::path& path,
                                                 const std::function<void(Settings&)>& edit) {
  const os::WriteLock lock(path);
  if (lock.timed_out()) return failure(make_error_code(std::errc::device_or_resource_busy));
  auto object = read_settings_json(path);
  if (!object) return {};
  const Settings before = settings_from_json(*object);
  Settings after = before;
  edit(after);
  if (after == before) return {};
  object->merge_patch(settings_as_json(after));
  return os::replace_file(path, object->dump(2) + '\n');
}

}  // namespace

Result<Settings, FileError> read_settings(std::string_view bytes) {
  return parse_settings_json(bytes).map(settings_from_json);
}

std::string write_settings(const Settings& settings) { return settings_as_json(settings).dump(); }

SettingsFile::SettingsFile(std::filesystem::path path) : path_(std::move(path)) {
  if (const auto object = read_settings_json(path_)) {
    settings_ = settings_from_json(*object);
  } else {
    damage_ = DamagedFile{path_, object.error()};
  }
}

Result<void, std::error_code> SettingsFile::change(const std::function<void(Settings&)>& edit) {
  edit(settings_);
  const auto written = edit_settings_file(path_, edit);
  if (std::exchange(has_failed_, !written)) return {};
  return written;
}

SettingsFile users_settings(const std::filesystem::path& folder) {
  return SettingsFile(folder / "settings.json");
}

}  // namespace inarow::play
