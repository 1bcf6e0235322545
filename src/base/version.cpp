#include "base/version.hpp"

namespace inarow {

std::string_view version() { return INAROW_VERSION; }

}  // namespace inarow
