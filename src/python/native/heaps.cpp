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

auto solve_heaps(const Rules& game, const std::vector<Integer>& heaps) {
  const auto [nim_value, move] = game->solve(heaps);
  return std::pair(nim_value, move ? std::optional(std::tuple(move->heap, move->taken, move->left,
                                                              move->from_both))
                                   : std::nullopt);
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
  define(module, "wythoff", wythoff);
}

}  // namespace cgtseq::python
