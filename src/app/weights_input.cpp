#include "app/weights_input.hpp"

#include "base/utf8.hpp"
#include "lab/train/self_play.hpp"
#include "os/files.hpp"
#include "text/system_text.hpp"

namespace inarow::app {

Result<std::string, std::string> read_training_file(const Invocation& call,
                                                    const std::string& path) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 28;
  return os::read_file(path, kMostBytes).map_error([&](std::error_code error) {
    return about_file(call, path, text::describe(call.language(), error));
  });
}

std::string about_file(const Invocation& call, std::string_view path, std::string_view cause) {
  return call.say(tr("{path}: {cause}"), {{"path", printable(path)}, {"cause", cause}});
}

std::string about_file(const Invocation& call, std::string_view path, BinaryFileError error) {
  constexpr std::array<text::Message, 4> kCauses{
      {tr("it is another kind of file"), tr("its version is unknown"),
       tr("its network has another shape than this program's"), tr("it is damaged")}};
  return about_file(call, path, call.say(kCauses[static_cast<int>(error)]));
}

std::optional<engine::Config> read_engine_config(const Invocation& call, const Option& option) {
  const auto path = call.value(option);
  if (!path) return std::nullopt;
  if (*path == "tables") return engine::Config::of(engine::eval::built_in_tables());
  if (*path == "plain") return engine::Config::of(train::plain_tables());
  const auto bytes = read_training_file(call, *path);
  if (!bytes) throw UsageError(bytes.error());
  const auto config_of = [](const auto& weights) { return engine::Config::of(weights); };
  auto config = engine::eval::read_network(*bytes).map(config_of);
  if (!config && config.error() == BinaryFileError::kOtherKind) {
    config = engine::eval::read_tables(*bytes).map(config_of);
  }
  if (!config) throw UsageError(about_file(call, *path, config.error()));
  return *config;
}

}  // namespace inarow::app
