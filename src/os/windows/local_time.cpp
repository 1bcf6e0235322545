#include "os/local_time.hpp"

#include <fmt/format.h>
#include <windows.h>

namespace inarow::os {

std::string local_time_now() {
  SYSTEMTIME now{};
  GetLocalTime(&now);
  return fmt::format("{}-{:02}-{:02} {:02}:{:02}:{:02}", now.wYear, now.wMonth, now.wDay, now.wHour,
                     now.wMinute, now.wSecond);
}

}  // namespace inarow::os
