// The class Table, and its cells.
#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/api/table_source.hpp"
#include "cgtseq/formula/calls.hpp"
#include "cgtseq/formula/exact.hpp"
#include "cgtseq/formula/first_place.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/formula/read.hpp"
#include "cgtseq/notation/names.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// A text that ends with a definition of two variables stands for its call at n and k.
std::string with_last_call(std::string_view text, bool has_k) {
  if (!has_k || end_of_definitions(text, argument_syntax) != text.size() || text.empty()) {
    return std::string(text);
  }
  const std::vector<Expression::Defined> headings = headings_in(text);
  if (headings.empty() || headings.back().parameters.size() != 2) {
    return std::string(text);
  }
  check_definitions(text);
  return formatted("{}\n;{}(n,k)", text, headings.back().name);
}

void fill(Cell& cell, const Value& value, Table::Options options, Workspace& workspace) {
  if (options.has_outcomes) {
    cell.text = prospects_of(value, options.convention, workspace).name();
    cell.kind = Cell::Kind::outcome;
  } else if (value.is_game() || options.convention == Convention::misere) {
    cell.text = printed_value(value, workspace, options.convention);
    cell.kind =
        options.convention == Convention::misere ? Cell::Kind::misere_game : Cell::Kind::game;
  } else {
    cell.text = value.number().to_string();
    cell.kind = Cell::Kind::number;
  }
}

template <Side Starter, Convention Rules>
Rational result_for(Judge& sums, const Summands& x, const Summands& /*none*/) {
  return {static_cast<int>(Judge(sums.searches, Rules).result(Starter, x))};
}

template <Side Starter>
Result result_for(const Value& game, Convention convention, Workspace& workspace) {
  const Question question = convention == Convention::misere
                                ? Question(result_for<Starter, Convention::misere>)
                                : Question(result_for<Starter, Convention::normal>);
  return static_cast<Result>(answer_to(question, {&game, 1}, workspace).natural().low_word());
}

}  // namespace

Prospects prospects_of(const Value& game, Convention convention, Workspace& workspace) {
  const Result left = result_for<Side::left>(game, convention, workspace);
  return {left, result_for<Side::right>(game, convention, workspace)};
}

Table::Table(std::string_view text, Options options) {
  const Row* const row = find_sequence(text);
  const std::string whole =
      row != nullptr ? formatted("{}(n)", row->info.id) : with_last_call(text, options.has_k);
  if (options.convention == Convention::misere) {
    require_no_normal_facts(parse(whole, Wording::formula, argument_syntax));
  }
  const std::shared_ptr<const Formula> formula = compile_values(
      whole, options.has_k, options.has_outcomes || options.convention == Convention::misere);

  TableSource source{formula, options, formula->offset};
  if (row != nullptr) {
    source.last_quick = row->last_quick ? row->last_quick : row->last;
  }
  source_ = std::make_shared<const TableSource>(std::move(source));
}

Table::Table(const Sequence& sequence) {
  const Definition& definition = definition_of(sequence);
  source_ = std::make_shared<const TableSource>(
      TableSource{as_formula(definition),
                  {},
                  definition.info.offset,
                  definition.last_quick ? definition.last_quick : definition.last,
                  definition.budget});
}

unsigned Table::offset() const { return source_->offset; }

void Table::for_each_cell(const Range& ns, const std::optional<Range>& ks,
                          const std::function<void(const Cell&)>& visit) const {
  constexpr std::uint64_t most_cells = 10'000'000;
  if (ks.has_value() != source_->options.has_k) {
    throw InputError("a table takes a range for each of its variables");
  }
  const std::uint64_t width = ks ? ks->count : 1;
  if (Wide{ns.count} * width > most_cells) {
    limits::refuse("the table is too large", most_cells, "cells");
  }
  const Budget::Scope scope(source_->budget.get());
  const RangeOfWork work;
  Formula formula = *source_->formula;
  if (ks) {
    formula.pairing = {Pairing::Kind::rectangle, ns.first, ks->first, width};
  }
  Exact exact(formula);
  for (std::uint64_t i = 0; i < ns.count * width; ++i) {
    Cell cell{ns.first + (i / width), ks ? std::optional(ks->first + (i % width)) : std::nullopt};
    try {
      report_progress(Progress::Unit::terms, i, ns.count * width);
      exact.with_value(ks ? Integer(i) : cell.n, [&](const Value& value) {
        fill(cell, value, source_->options, exact.workspace());
      });
    } catch (const Cancelled& stop) {
      stop.rethrow_after(counted(i, "cell") + " finished");
    } catch (const Error& error) {
      cell.text = error.what();
      report_note(error.finding());
    }
    visit(cell);
  }
}

}  // namespace cgtseq
