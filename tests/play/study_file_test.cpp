#include <gmock/gmock.h>

#include "os/files.hpp"
#include "play/study_store.hpp"
#include "play/tree_editor.hpp"
#include "records/sgf.hpp"
#include "support/positions.hpp"
#include "support/scratch_folder.hpp"

namespace inarow::play {
namespace {

using testing::HasSubstr;

class StudyFiles : public testing::Test {
 protected:
  static Point point(std::string_view name) { return test::point_named(RuleSet(), name); }

  /// What a program that started now would find.
  [[nodiscard]] std::string on_disk(std::size_t index = 0) const {
    return write_sgf(StudyFile::open(store.list().studies.at(index).path).value().record);
  }
  [[nodiscard]] std::unique_ptr<TreeEditor> reopen() const {
    return std::make_unique<TreeEditor>(StudyFile::open(store.list().studies.at(0).path).value(),
                                        store.folder());
  }
  void copy_fixture() const {
    std::filesystem::create_directory(store.folder());
    for (const std::string name : {"study-v1.sgf", "study-v1.json"}) {
      std::filesystem::copy_file(INAROW_FIXTURES "/" + name, store.folder() / name);
    }
  }

  test::ScratchFolder folder;
  StudyStore store{folder.path()};
};

TEST_F(StudyFiles, VersionOneOpensWithItsNotedChanges) {
  copy_fixture();
  EXPECT_EQ(store.list().studies.at(0).note.name, "Direct and indirect");
  EXPECT_THAT(on_disk(), HasSubstr(";B[hh]\n(;W[ig];B[ii]C[浦月];W[tt])\n(;W[hg]))"));
}

TEST_F(StudyFiles, ADamagedOrNewerNoteIsNamedAndLeftAlone) {
  copy_fixture();
  const auto note = store.folder() / "study-v1.json";
  const std::string good = test::read_text(note);
  const auto open_with = [&](std::string_view before, std::string_view after) {
    EXPECT_TRUE(
        os::replace_file(note, std::string(good).replace(good.find(before), before.size(), after)));
    return StudyFile::open(store.folder() / "study-v1.sgf").error().error;
  };
  EXPECT_TRUE(std::holds_alternative<BadField>(open_with("\"detach\":3", "\"detach\":99")));
  EXPECT_TRUE(std::holds_alternative<BadField>(open_with("\"detach\":4", "\"detach\":0")));
  EXPECT_TRUE(std::holds_alternative<BadField>(open_with("\"attach\":4", "\"attach\":2")));
  EXPECT_TRUE(std::holds_alternative<NewerFormat>(open_with("\"version\":1", "\"version\":2")));
  EXPECT_EQ(store.list().damaged.size(), 1U);
}

TEST_F(StudyFiles, TryingMovesSavesNothingAndWritingKeepsTheTree) {
  TreeEditor editor(records::Record{}, store.folder());
  ASSERT_TRUE(editor.place(point("h8")));
  EXPECT_TRUE(editor.view()->has_unkept_edits);
  EXPECT_TRUE(store.list().studies.empty());
  for (const char* typed : {"c", "centre"})
    ASSERT_TRUE(editor.comment(editor.cursor().node(), typed));
  EXPECT_THAT(on_disk(), HasSubstr(";B[hh]C[centre])"));
  editor.keep(" ../a\x1b\nb ");
  EXPECT_EQ(store.list().studies.at(0).note.name, "../a\uFFFD");
  editor.undo();
  EXPECT_THAT(on_disk(), HasSubstr(";B[hh])"));
}

TEST_F(StudyFiles, ALargeTreeSavesEachEditWithoutWritingTheTree) {
  records::Record large;
  const auto first = large.add_line(records::kRoot, Side::kBlack, std::vector{point("a1")});
  for (int i = 0; i < 21'000; ++i) large.add_property(first, "XX", "x");
  auto editor = std::make_unique<TreeEditor>(large, store.folder());
  editor->keep("large");
  const auto sgf = store.list().studies.at(0).path;
  const std::string written = test::read_text(sgf);
  const auto edit = [&](TreeEditor& on, std::string_view name) {
    ASSERT_TRUE(on.go_to(0));
    ASSERT_TRUE(on.place(point(name)));
    on.promote();
    ASSERT_TRUE(on.toggle_sign({point("c3"), records::SignKind::kLabel, std::string(name)}));
    on.remove();
    on.undo();
    EXPECT_EQ(on_disk(), write_sgf(on.record()));
  };
  edit(*editor, "h8");
  // As after a kill: the note's changes are read, and more are added to them.
  const auto second = reopen();
  edit(*second, "j10");
  EXPECT_EQ(test::read_text(sgf), written);
  // The first editor finds its files changed, and leaves them to the second.
  editor.reset();
  EXPECT_EQ(store.list().studies.size(), 2U);
  EXPECT_EQ(test::read_text(sgf), written);
}

TEST_F(StudyFiles, WhatAnEditorHasChangedIsNotOverwritten) {
  copy_fixture();
  const auto editor = reopen();
  const auto sgf = store.folder() / "study-v1.sgf";
  ASSERT_TRUE(os::replace_file(sgf, "(;C[by hand])"));
  ASSERT_TRUE(editor->place(point("a1")));
  EXPECT_EQ(test::read_text(sgf), "(;C[by hand])");
  EXPECT_EQ(editor->view()->study->name, "Direct and indirect (2)");
  EXPECT_EQ(store.list().studies.size(), 2U);
}

TEST_F(StudyFiles, AFailedSaveIsToldAndMadeUpFor) {
  ASSERT_TRUE(os::replace_file(store.folder(), "in the way"));
  TreeEditor editor(records::Record{}, store.folder());
  ASSERT_TRUE(editor.comment(records::kRoot, "dear to me"));
  EXPECT_TRUE(editor.view()->not_saved);
  ASSERT_TRUE(os::remove_file(store.folder()));
  editor.keep("mine");
  EXPECT_FALSE(editor.view()->not_saved);
  EXPECT_THAT(on_disk(), HasSubstr("dear to me"));
}

}  // namespace
}  // namespace inarow::play
