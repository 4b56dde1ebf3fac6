// Sequences and formulas: their terms, tests and plots.
#include <tuple>

#include "cgtseq/bfile.hpp"
#include "cgtseq/draw.hpp"
#include "parts.hpp"

namespace cgtseq::python {
namespace {

using Description = std::tuple<std::string, std::string, unsigned, std::string, std::string>;

Description described(const SequenceInfo& info) {
  return {std::string(info.id), std::string(info.name), info.offset, std::string(info.definition),
          std::string(info.reach)};
}

Shared sequence_named(const Text& name, const std::optional<Count>& offset) {
  if (offset && offset->value > UINT_MAX) {
    throw LimitError("an offset must be below 2^32");
  }
  return {std::shared_ptr<SharedSequence>(new SharedSequence{
      offset ? Sequence(name, static_cast<unsigned>(offset->value)) : Sequence(name)})};
}

template <class Term>
void fill(const Shared& shared, const Integer& first, std::span<Term> terms) {
  const std::lock_guard turn(shared->turns);
  shared->sequence.fill(first, terms);
}

void fill_array(const Shared& shared, const Integer& first, const py::buffer& array,
                bool is_signed) {
  const py::buffer_info view = array.request(true);
  if (view.ndim != 1 || view.itemsize != 8 || view.strides[0] != 8) {
    throw py::type_error("expected a row of 64-bit integers");
  }
  const auto count = static_cast<std::size_t>(view.size);
  run_unlocked([&] {
    if (is_signed) {
      fill(shared, first, std::span(static_cast<std::int64_t*>(view.ptr), count));
    } else {
      fill(shared, first, std::span(static_cast<std::uint64_t*>(view.ptr), count));
    }
  });
}

auto counterexample(const Shared& shared, const Integer& first, const Integer& last) {
  std::optional<std::pair<Integer, std::vector<std::pair<std::string, std::string>>>> result;
  if (const std::optional<Counterexample> found = check(shared->sequence, {first, last})) {
    result.emplace().first = found->n;
    for (const auto& [text, value] : found->sides) {
      result->second.emplace_back(text, value);
    }
  }
  return result;
}

}  // namespace

void define_sequences(py::module_& module) {
  define(module, "sequences", [] {
    std::vector<Description> all;
    std::ranges::transform(sequences(), std::back_inserter(all), described);
    return all;
  });
  define(module, "sequence", sequence_named);
  define(module, "describe",
         [](const Shared& shared) { return described(shared->sequence.info()); });
  define(module, "term", [](const Shared& shared, const Integer& n) {
    const std::lock_guard turn(shared->turns);
    return shared->sequence.signed_term(n);
  });
  define(module, "terms", [](const Shared& shared, const Integer& first, Count count) {
    std::vector<Signed> terms(count.value);
    fill(shared, first, std::span(terms));
    return terms;
  });
  module.def("fill", fill_array);
  define(module, "default_last",
         [](const Shared& shared) { return default_range(shared->sequence).last; });
  define(module, "check", counterexample);
  define(module, "plot",
         [](const Shared& shared, const Integer& first, const Integer& last, bool logarithmic) {
           return plot_svg(shared->sequence, {first, last}, logarithmic);
         });
  define(module, "grid", [](const Shared& shared, const Integer& last) {
    return grid_svg(shared->sequence, {shared->sequence.info().offset, last});
  });
}

}  // namespace cgtseq::python
