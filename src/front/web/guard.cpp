#include "front/web/guard.hpp"

#include <cstdint>

#include "base/strings.hpp"
#include "front/web/rejection.hpp"

namespace inarow::web {
namespace {

/// With any port, since a tunnel may bring the server to another.
bool names_this_computer(std::string_view host) {
  for (const std::string_view name : {"127.0.0.1", "localhost", "[::1]"}) {
    if (!host.starts_with(name)) continue;
    const auto port = host.substr(name.size());
    return port.empty() || (port[0] == ':' && parse_number<std::uint16_t>(port.substr(1)));
  }
  return false;
}

}  // namespace

void check_sender(const Request& request) {
  const std::string host = ascii_lower(request.header("host"));
  if (!names_this_computer(host)) {
    throw Rejection{
        Status::kForbidden, "foreign_host",
        words_of({"Host must be 127.0.0.1 or localhost", "Host 必须是 127.0.0.1 或 localhost"})};
  }
  const bool foreign_origin = request.headers.contains("origin") &&
                              ascii_lower(request.header("origin")) != "http://" + host;
  // A plain GET carries no Origin. Another site may link to the page, but may fetch nothing.
  const std::string site = request.header("sec-fetch-site");
  const bool foreign_fetch = request.path != "/" && (site == "cross-site" || site == "same-site");
  if (foreign_origin || foreign_fetch) {
    throw Rejection{
        Status::kForbidden, "foreign_origin",
        words_of({"Requests from other sites are refused", "不接受来自其他网站的请求"})};
  }
}

void check_body_type(const Request& request, std::string_view type) {
  const std::string sent = ascii_lower(request.header("content-type"));
  if (trim(std::string_view(sent).substr(0, sent.find(';'))) == type) return;
  throw Rejection{
      Status::kWrongType, "wrong_type",
      words_of({"Content-Type must be {name}", "Content-Type 必须是 {name}"}, std::string(type))};
}

}  // namespace inarow::web
