#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "front/json/fields.hpp"

namespace inarow::json {

inline constexpr const char* kJsonType = "application/json; charset=utf-8";

[[nodiscard]] inline std::string json_text(const Json& document) {
  return document.dump(-1, ' ', false, Json::error_handler_t::replace);
}

[[nodiscard]] inline Response json_response(const Json& document) {
  return {Status::kOk, kJsonType, json_text(document)};
}

}  // namespace inarow::json
