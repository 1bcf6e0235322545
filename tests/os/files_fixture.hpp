#pragma once

#include <gtest/gtest.h>

#include <set>

#include "support/scratch_folder.hpp"

namespace inarow::os {

class Files : public testing::Test {
 protected:
  [[nodiscard]] std::filesystem::path at(const std::string& name) const {
    return folder_.path() / name;
  }
  [[nodiscard]] int mode(const std::string& name) const {
    return static_cast<int>(std::filesystem::status(at(name)).permissions());
  }
  [[nodiscard]] std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(at("")))
      found.insert(entry.path().filename().string());
    return found;
  }
  void touch(const std::string& name) const { std::ofstream(at(name)) << "x"; }

 private:
  test::ScratchFolder folder_;
};

}  // namespace inarow::os
