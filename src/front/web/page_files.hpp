#pragma once

#include <string_view>
#include <vector>

namespace inarow::web {

struct PageFile {
  std::string_view name;
  std::string_view content;
};

/// The files of web/, as they were when the program was built.
[[nodiscard]] std::vector<PageFile> page_files();

}  // namespace inarow::web
