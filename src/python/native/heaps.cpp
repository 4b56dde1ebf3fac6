// Heap games, which threads may share as they are.
#include "cgtseq/heaps.hpp"

#include <tuple>

#include "parts.hpp"

namespace cgtseq::python {
namespace {

using Rules = Handle<HeapGame>;

auto survey_of(const Rules& game, const std::optional<Integer>& up_to) {
  const HeapSurvey survey = up_to ? game->survey(*up_to) : game->survey();
  const auto& period = survey.period;
  return std::tuple(survey.computed_to, period ? std::optional(period->period) : std::nullopt,
                    period ? std::optional(period->preperiod) : std::nullopt, survey.largest_value,
                    survey.largest_at);
}

auto fields_of(const std::optional<HeapMove>& move) {
  return move ? std::optional(std::tuple(move->heap, move->taken, move->left, move->from_both))
              : std::nullopt;
}

auto solve_heaps(const Rules& game, const std::vector<Integer>& heaps) {
  const auto [nim_value, move] = game->solve(heaps);
  return std::pair(nim_value, fields_of(move));
}

auto solve_misere_heaps(const Rules& game, const std::vector<Integer>& heaps) {
  const auto [is_won, move] = game->solve_misere(heaps);
  return std::pair(is_won, fields_of(move));
}

void pass_quotient(const Rules& game, const std::optional<Integer>& up_to, py::handle take) {
  const auto pass = [take](const MisereQuotient& found) {
    const HeapPeriod period = found.period.value_or(HeapPeriod());
    run_locked([&] {
      call(take, period.period, period.preperiod, found.elements, found.relations, found.generators,
           found.p_elements, found.heaps);
    });
  };
  pass(game->misere_quotient(up_to, pass));
}

}  // namespace

void define_heaps(py::module_& module) {
  define(module, "heap_game", [](const Text& rule) { return make_handle<HeapGame>(rule); });
  define(module, "rule", [](const Rules& game) { return game->rule(); });
  define(module, "nim_value",
         [](const Rules& game, const Integer& heap) { return game->nim_value(heap); });
  define(module, "nim_values", [](const Rules& game, const Integer& first, Count count) {
    std::vector<std::uint16_t> values(count.value);
    game->fill(first, values);
    return values;
  });
  define(module, "survey", survey_of);
  define(module, "solve_heaps", solve_heaps);
  define(module, "solve_misere_heaps", solve_misere_heaps);
  define(module, "misere_quotient", pass_quotient);
  define(module, "wythoff", wythoff);
}

}  // namespace cgtseq::python
