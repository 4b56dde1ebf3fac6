// Tables of values, and periods.
#include "cgtseq/tables.hpp"

#include <mutex>

#include "parts.hpp"

namespace cgtseq::python {
namespace {

using Bounds = std::pair<Integer, Integer>;
using CellFields = std::tuple<Integer, std::optional<Integer>, int, Text>;

/// Whether outcomes are wanted, and whether play is misere.
using Asked = std::pair<bool, bool>;

Table::Options options_of(const Asked& asked, bool has_k) {
  return {has_k, asked.first, asked.second ? Convention::misere : Convention::normal};
}

std::optional<Range> range_within(const std::optional<Bounds>& ends) {
  return ends ? std::optional(Range(ends->first, ends->second)) : std::nullopt;
}

void pass_cells(const Text& formula, const Bounds& ns, const std::optional<Bounds>& ks,
                const Asked& asked, py::handle take) {
  Table(formula, options_of(asked, ks.has_value()))
      .for_each_cell({ns.first, ns.second}, range_within(ks), [take](const Cell& cell) {
        run_locked([&] {
          call(take, std::tuple(cell.n, cell.k, static_cast<int>(cell.kind), cell.text));
        });
      });
}

std::string laid_out(const std::vector<CellFields>& cells, const std::optional<Bounds>& ks,
                     int layout) {
  std::string whole;
  TableWriter writer(static_cast<TableWriter::Layout>(layout), range_within(ks),
                     [&whole](std::string_view text) { whole += text; });
  for (const auto& [n, k, kind, text] : cells) {
    writer.add({n, k, static_cast<Cell::Kind>(kind), text});
  }
  writer.finish();
  return whole;
}

void pass_period(const Table& table, const std::optional<Integer>& first,
                 const std::optional<Integer>& last, py::handle take) {
  const auto pass = [take](const PeriodSurvey& survey) {
    const Period found = survey.period.value_or(Period());
    run_locked([&] {
      call(take, found.period, found.preperiod, found.saltus, found.has_game_as_saltus,
           survey.computed_to, found.is_proved, survey.is_of_nim_values);
    });
  };
  pass(table.period(
      last ? std::optional(Range(first.value_or(table.offset()), *last)) : std::nullopt, pass));
}

}  // namespace

void define_tables(py::module_& module) {
  define(module, "table_cells", pass_cells);
  define(module, "table_text", laid_out);
  define(module, "text_period",
         [](const Text& text, const Asked& asked, const std::optional<Integer>& first,
            const std::optional<Integer>& last, py::handle take) {
           pass_period(Table(text, options_of(asked, false)), first, last, take);
         });
  define(module, "sequence_period",
         [](const Shared& shared, const std::optional<Integer>& first,
            const std::optional<Integer>& last, py::handle take) {
           const std::lock_guard turn(shared->turns);
           pass_period(Table(shared->sequence), first, last, take);
         });
}

}  // namespace cgtseq::python
