#pragma once

#include <functional>
#include <vector>

#include "app/invocation.hpp"
#include "app/output_guard.hpp"
#include "records/read.hpp"

// How every command reads POSITION: moves in one or several operands, record files, `-` for
// standard input, or nothing for the empty board. Warnings go to stderr; faults throw UsageError.
namespace inarow::app {

inline constexpr Option kPickOption{"--pick", "N", tr("Which game of a file with several, from 1")};
inline constexpr Option kFromOption{
    "--from", "FORMAT",
    tr("xy for pairs from 0,0 at the top left, or the format if detection is wrong")};
inline constexpr Option kNoIOption{"--no-i", "", tr("Pasted moves are lettered without i")};
inline constexpr Option kCharsetOption{"--charset", "NAME",
                                       tr("The record's charset, if detection is wrong")};

/// --game, --size and --k, then the command's `own` options, then those for reading records.
[[nodiscard]] std::vector<Option> with_position_options(const std::vector<Option>& own);

/// Where the notice is given that a rule was only assumed.
enum class RuleNotice {
  /// For output that does not depend on the rule.
  kNever,
  /// Whoever types a position on the command line has just left --game out.
  kUnlessTyped,
  kAlways,
};

/// The games of one file, or of the moves on the command line.
struct GameSource {
  /// Empty for the command line.
  std::string name;
  InputFile file;
  records::Collection collection;
  /// No file and no link, but moves.
  bool typed = false;
  bool rule_noticed = false;
};

/// Where a game stands in the input.
struct GamePlace {
  std::size_t source;
  std::size_t index;
  /// From 1, over all the sources, as --pick counts.
  int number;
};

/// The games that a command's operands hold. --game, --size and --k override what their records
/// say, and `fallback` supplies what neither does. Each game can be taken once.
class GameInput {
 public:
  using Visitor = std::function<void(records::LoadedGame, const GamePlace&)>;

  explicit GameInput(const Invocation& call, RuleNotice notice = RuleNotice::kUnlessTyped,
                     const RuleSet& fallback = {});

  [[nodiscard]] const records::ReadOptions& options() const { return options_; }
  [[nodiscard]] const std::vector<GameSource>& sources() const { return sources_; }
  [[nodiscard]] int game_count() const;

  /// The game that --pick names, else the first. It may be over.
  [[nodiscard]] records::LoadedGame take_one();
  /// Visits every game in turn, or only the one that --pick names. A bad game among several is
  /// named and skipped. Returns the exit status: 2 if any was.
  [[nodiscard]] int take_each(const Visitor& visit);

 private:
  [[nodiscard]] GamePlace picked_place() const;
  /// Fails with the fault in words.
  [[nodiscard]] Result<records::LoadedGame, std::string> take(const GamePlace& place);

  const Invocation& call_;
  RuleNotice notice_;
  records::ReadOptions options_;
  std::vector<GameSource> sources_;
};

/// GameInput::take_one(), for a command that needs no more.
[[nodiscard]] records::LoadedGame load_game(const Invocation& call, const RuleSet& fallback = {});
/// The end of that game's main line.
[[nodiscard]] Position load_position(const Invocation& call, const RuleSet& fallback = {});

/// What the options say of how records are read, for a command that reads its files itself.
[[nodiscard]] records::ReadOptions record_options(const Invocation& call);
/// Refuses a bad --pick, --from or --charset, for a command that may load no position.
void check_record_options(const Invocation& call);

}  // namespace inarow::app
