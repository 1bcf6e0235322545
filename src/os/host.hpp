#pragma once

#include <stop_token>
#include <string>
#include <string_view>
#include <system_error>

#include "base/result.hpp"

// What only the build for a browser has.
namespace inarow::os {

/// Calls the function of that name in the `host` object that the script gave the module, and gives
/// the bytes that it returns. Null means `no_such_file_or_directory`, and an exception means that
/// storage is full or refused.
[[nodiscard]] Result<std::string, std::error_code> ask_host(std::string_view function,
                                                            std::string_view subject = {},
                                                            std::string_view data = {});

/// While it lives, poll_for_stop() on this thread asks the host whether the work is still `wanted`.
class HostStop {
 public:
  HostStop();
  HostStop(const HostStop&) = delete;
  HostStop& operator=(const HostStop&) = delete;
  ~HostStop();

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
};

}  // namespace inarow::os
