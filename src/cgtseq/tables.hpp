// Tables of values, and their periods. docs/tables.md shows their use.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/game/game_store.hpp"
#include "cgtseq/output.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

struct Cell {
  enum class Kind : std::uint8_t { number, game, outcome, missing, misere_game };

  Integer n;
  std::optional<Integer> k;
  Kind kind = Kind::missing;
  /// A whole number or a fraction, a canonical form, or the name of an outcome. For a cell that
  /// is missing, this is the reason.
  std::string text = {};
};

/// From n = preperiod on, a(n + period) = a(n) + saltus.
struct Period {
  std::uint64_t period = 0;
  Integer preperiod;
  /// A number or a game.
  std::string saltus = "0";
  /// If this is not set, the period is only a conjecture.
  bool is_proved = false;
  /// Whether the saltus is a game that is no number.
  bool has_game_as_saltus = false;
};

struct PeriodSurvey {
  /// The least period, if one was seen.
  std::optional<Period> period;
  /// The last n that was looked at.
  Integer computed_to;
  /// If every game is a nimber, the period and the saltus are those of the nim-values.
  bool is_of_nim_values = false;
};

struct TableSource;

/// The values of a formula or a game in n, or in n and k. Use it on one thread at a time.
class Table {
 public:
  struct Options {
    bool has_k = false;
    /// If this is set, the table has the outcomes of the games, and needs no values.
    bool has_outcomes = false;
    /// Under misere play, the values are the canonical forms of impartial games.
    Convention convention = Convention::normal;
  };

  /// Takes the name of a sequence, a formula or a game. Throws InputError for any other text.
  Table(std::string_view text, Options options);
  explicit Table(const Sequence& sequence);

  /// The first n at which a range starts, unless it says otherwise.
  [[nodiscard]] unsigned offset() const;

  /// Visits the cells row after row. Each has a budget of its own, and they share what they find. A
  /// cell that has no value or is past a limit is missing, and a note gives the reason too.
  void for_each_cell(const Range& ns, const std::optional<Range>& ks,
                     const std::function<void(const Cell&)>& visit) const;

  /// Looks for a period in a table that has no k. With no range, it looks at a million terms, or at
  /// as many as come soon. If a term of a range fails, `unfinished` is first given what the earlier
  /// terms show.
  [[nodiscard]] PeriodSurvey period(
      const std::optional<Range>& range = std::nullopt,
      const std::function<void(const PeriodSurvey&)>& unfinished = {}) const;

 private:
  std::shared_ptr<const TableSource> source_;
};

/// Lays out the cells of a table. A missing cell is shown as a question mark.
class TableWriter {
 public:
  enum class Layout : std::uint8_t { text, csv, latex };

  TableWriter(Layout layout, std::optional<Range> ks, Sink sink);

  /// The cells come in the order of Table::for_each_cell.
  void add(const Cell& cell);
  /// Ends the table, which may lack its last cells. Text is passed on only now, since its columns
  /// are lined up.
  void finish();

 private:
  void put(std::string_view entry);

  Layout layout_;
  std::optional<Range> ks_;
  Sink sink_;
  std::uint64_t columns_;
  std::uint64_t entries_ = 0;
  /// The entries of a text, each with a line end, and the width of each column.
  std::string held_;
  std::vector<std::size_t> widths_;
};

}  // namespace cgtseq
#pragma GCC visibility pop
