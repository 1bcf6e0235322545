#include "front/json/http.hpp"

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow::json {

void check_method(const Request& request, const std::string& method) {
  if (request.method == method || (request.method == "HEAD" && method == "GET")) return;
  throw RequestError{Status::kWrongMethod, "wrong_method",
                     words_of(tr("This route takes {name}"), method)};
}

void check_body_type(const Request& request, std::string_view type) {
  const std::string sent = ascii_lower(request.header("content-type"));
  if (trim(std::string_view(sent).substr(0, sent.find(';'))) == type) return;
  throw RequestError{Status::kWrongType, "wrong_type",
                     words_of(tr("Content-Type must be {name}"), std::string(type))};
}

RequestError too_large() {
  return {Status::kTooLarge, "too_large",
          words_of(tr("The page takes at most {name} MB in one file"),
                   std::to_string(kMaxBodyMegabytes))};
}

RequestError not_found(const Request& request) {
  return {Status::kNotFound, "not_found",
          words_of(tr("There is nothing at {name}"), printable(request.path))};
}

}  // namespace inarow::json
