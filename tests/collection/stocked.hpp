#pragma once

#include <gmock/gmock.h>

#include "collection/importer.hpp"
#include "records/read.hpp"
#include "rules/notation.hpp"
#include "support/scratch_folder.hpp"
#include "text/collection_text.hpp"

namespace inarow::collection {

/// A collection in a folder of its own.
class Stocked : public testing::Test {
 protected:
  static ImportFile file_of(const std::string& name, const std::string& content) {
    return {name, name, [content] { return content; }};
  }

  ImportCount add(const std::string& content, const std::string& name = "games") {
    Importer importer(games, {file_of(name, content)}, {});
    while (!importer.is_done()) {
      const auto step = importer.step().value();
      for (const auto& note : step) notes.push_back(describe(text::Language::kEnglish, note));
    }
    return importer.count();
  }

  static Position position_in(const std::string& record) {
    return record.empty() ? Position() : records::read_game(record).value().position;
  }
  [[nodiscard]] Found find(const std::string& record, const Filter& filter = {}) const {
    return games.find({position_in(record), filter}).value();
  }
  [[nodiscard]] int count(const Filter& filter) const { return find("", filter).score.games; }
  /// As "h9 2, i9 1".
  [[nodiscard]] std::string next_moves(const std::string& record) const {
    std::string listed;
    for (const NextMove& next : find(record).moves) {
      if (!listed.empty()) listed += ", ";
      listed += move_name(position_in(record).rules(), next.move) + " ";
      listed += std::to_string(next.score.games);
    }
    return listed;
  }

  test::ScratchFolder folder;
  Collection games = users_collection(folder.path() / "data");
  std::vector<std::string> notes;
};

}  // namespace inarow::collection
