#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "app/game_options.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "base/utf8.hpp"
#include "front/terminal/terminal_game.hpp"
#include "play/tree_editor.hpp"
#include "text/play_text.hpp"
#include "text/saves_text.hpp"
#include "text/tree_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kKeepOption{"--keep", "NAME",
                             tr("Save the record as a study of this name, and stop")};

int list_studies(const Invocation& call, const play::StudyListing& listing) {
  for (const auto& file : listing.damaged) call.warn(text::describe(call.language(), file));
  auto studies = nlohmann::ordered_json::array();
  for (const auto& [id, path, note] : listing.studies) {
    studies.push_back({{"name", note.name},
                       {"saved", note.saved},
                       {"game", game_name(note.rules)},
                       {"moves", note.moves},
                       {"file", printable(path.string())}});
    if (call.has(kJsonOption)) continue;
    std::cout << printable(note.saved) << "  " << printable(note.name) << "  ("
              << text::study_summary(call.language(), note) << ")\n";
  }
  if (call.has(kJsonOption)) {
    std::cout << nlohmann::ordered_json{{"studies", studies}}.dump() << '\n';
  } else if (studies.empty()) {
    std::cout << call.say(text::kNoStudies) << '\n';
  }
  return 0;
}

session::SharedEditor open_editor(const Invocation& call, const play::StudyStore& store) {
  const bool may_be_a_name = call.operands().size() == 1 && !call.has(kKeepOption);
  if (may_be_a_name) {
    for (const play::ListedStudy& listed : store.list().studies) {
      if (listed.note.name != call.operands().front()) continue;
      auto study = play::StudyFile::open(listed.path);
      if (!study) throw UsageError(text::cannot_open(call.language(), study.error()));
      return std::make_shared<play::TreeEditor>(std::move(*study), store.folder());
    }
  }
  try {
    GameInput input(call);
    return std::make_shared<play::TreeEditor>(input.take_one().record, store.folder(),
                                              input.sources().front().name);
  } catch (const UsageError& error) {
    std::error_code ignored;
    if (!may_be_a_name || std::filesystem::exists(call.operands().front(), ignored)) throw;
    throw UsageError(
        call.say(tr("{cause}; nor is it the name of a study, which 'inarow study' lists"),
                 {{"cause", error.what()}}));
  }
}

int run_study_command(const Invocation& call) {
  check_record_options(call);
  const play::StudyStore store;
  const auto name = call.value(kKeepOption);
  if (call.operands().empty() && !name) return list_studies(call, store.list());
  session::LaunchOptions launch = read_launch_options(call);
  auto editor = open_editor(call, store);
  if (name) {
    editor->keep(*name);
    const auto view = editor->view();
    if (view->not_saved) throw UsageError(text::cannot_save(call.language(), *view->not_saved));
    play::StudyListing listing = store.list();
    std::erase_if(listing.studies, [&](const auto& study) { return study.id != view->study->id; });
    return list_studies(call, listing);
  }
  launch.first = session::AnalyseTree{std::move(editor)};
  if constexpr (kHasTerminal) {
    if (is_interactive() && terminal::run_terminal_game(launch, call.has(kAsciiOption))) return 0;
  }
  throw UsageError(
      call.say(tr("a tree needs the full-screen terminal, or the page of inarow web")));
}

}  // namespace

Command study_command() {
  return {
      "study",
      "[POSITION|NAME]",
      tr("Browse a record's variations or a study; alone, list the studies"),
      with_position_options({kKeepOption, kNodesOption, kThreadsOption, kAsciiOption, kJsonOption}),
      {"study book.lib --game renju", "study book.lib --game renju --keep Kagetsu", "study Kagetsu",
       "study"},
      run_study_command};
}

}  // namespace inarow::app
