// What the program and the page say about a game.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/output.hpp"
#include "cgtseq/sums.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

struct Fact {
  std::optional<std::string> text;
  std::string_view if_absent = "(too large to show)";

  [[nodiscard]] std::string shown() const { return text.value_or(std::string(if_absent)); }
};

/// One fact that is past a limit does not hold back the others. A note gives the reason.
[[nodiscard]] Fact if_in_reach(std::string_view name,
                               const std::function<std::optional<std::string>()>& find);

/// The canonical code, or nothing if its text is longer than `longest`.
[[nodiscard]] std::optional<std::string> code_within(Games& games, Game game, std::size_t longest);

struct NamedFact {
  std::string_view key;  ///< "left_stop"
  Fact fact;

  /// The key in words, and the fact, with a line end.
  [[nodiscard]] std::string line() const;
};

/// Passes on the value, code, outcome, birthday, stops, mean, temperature and atomic weight, each
/// as soon as it is known. A code of more than `longest_code` characters is absent.
void find_facts(Games& games, Game game, std::size_t longest_code,
                const std::function<void(const NamedFact&)>& on_found);

/// Whether the sum is short and under normal play, and so has the facts of a value.
[[nodiscard]] bool has_short_facts(const GameSum& sum);
/// Passes on the facts of any other sum. They begin with the outcome, what each start gives, and
/// the value. Misere play adds the genus and the misere nim-value. A loopy game adds its sides and
/// its degree, and if it is impartial, its remoteness and Smith's nim-value.
void find_facts(const GameSum& sum, const std::function<void(const NamedFact&)>& on_found);

/// The lines under a picture. A board may be too large to value, and yet have a known winner.
[[nodiscard]] std::vector<std::string> caption_of(const GameSum& sum);

// Each of the reports below passes its lines to `say` as soon as it has them.

/// The winning moves of Left and of Right. A list is absent if it was not found.
using WinningMoves = std::array<std::optional<std::vector<GameSum>>, 2>;

struct MoveReport {
  Prospects prospects;
  WinningMoves winning;
  /// A player has these only if the best result is a draw.
  std::array<std::vector<GameSum>, 2> drawing = {};
};

/// Reports the outcome, every winning move, and the moves that hold a draw. These need no value.
/// The moves of an impartial game are reported once, and are returned for both players.
MoveReport report_moves(const GameSum& sum, const Sink& say);
/// Reports every winning move, or else one for each player if the sum has positions in it. In the
/// second case, a move that is past a limit is left out with a note.
WinningMoves report_ways_to_win(const GameSum& sum, bool lists_all, const Sink& say);
/// Reports the facts about the value, the reasons for that value, and the ways to win.
void report_explanation(Games& games, const GameSum& sum, bool lists_all_moves, const Sink& say);

}  // namespace cgtseq
#pragma GCC visibility pop
