// Sequences and formulas: their terms and tests.
#include <tuple>

#include "cgtseq/bfile.hpp"
#include "parts.hpp"

namespace cgtseq::python {
namespace {

using Description =
    std::tuple<std::string, std::string, unsigned, std::string, std::string, std::string>;

Description described(const SequenceInfo& info) {
  return {std::string(info.id),         std::string(info.name),  info.offset,
          std::string(info.definition), std::string(info.reach), std::string(info.formula)};
}

unsigned as_offset(Count offset) {
  if (offset.value > UINT_MAX) {
    throw LimitError("an offset must be below 2^32");
  }
  return static_cast<unsigned>(offset.value);
}

Shared shared_of(Sequence sequence) {
  return {std::shared_ptr<SharedSequence>(new SharedSequence{std::move(sequence)})};
}

Shared sequence_named(const Text& name, const std::optional<Count>& offset) {
  return shared_of(offset ? Sequence(name, as_offset(*offset)) : Sequence(name));
}

// The function is only lent, since Python's collector could not see a cycle through a capsule. The
// object that holds the capsule keeps the function alive.
Shared sequence_of_function(const Text& name, Count offset, py::handle function) {
  return shared_of({name, as_offset(offset), [function](const Integer& n) {
                      Signed term;
                      run_locked([&] { read(call(function, n), term); });
                      return term;
                    }});
}

// Calls deliver(count) with the number of terms that are done, whether or not the next one fails.
template <class Term>
void fill(const Shared& shared, const Integer& first, std::span<Term> terms, const auto& deliver) {
  std::size_t filled = 0;
  try {
    run_unlocked([&] {
      const std::lock_guard turn(shared->turns);
      shared->sequence.fill(first, terms, &filled);
    });
  } catch (const std::exception&) {
    deliver(filled);
    throw;
  }
  deliver(filled);
}

void add_terms(const Shared& shared, const Integer& first, Count count, py::list list) {
  std::vector<Signed> terms(count.value);
  fill(shared, first, std::span(terms), [&](std::size_t filled) {
    for (const Signed& term : std::span(terms).first(filled)) {
      list.append(object_of(term));
    }
  });
}

void fill_array(const Shared& shared, const Integer& first, const py::buffer& array, bool is_signed,
                const py::list& filled) {
  const py::buffer_info view = array.request(true);
  if (view.ndim != 1 || view.itemsize != 8 || view.strides[0] != 8) {
    throw py::type_error("expected a row of 64-bit integers");
  }
  const auto count = static_cast<std::size_t>(view.size);
  const auto deliver = [&filled](std::size_t done) { filled[0] = done; };
  if (is_signed) {
    fill(shared, first, std::span(static_cast<std::int64_t*>(view.ptr), count), deliver);
  } else {
    fill(shared, first, std::span(static_cast<std::uint64_t*>(view.ptr), count), deliver);
  }
}

auto fields_of(const std::optional<Counterexample>& found) {
  using Sides = std::vector<std::pair<std::string, std::string>>;
  std::optional<std::tuple<Integer, Sides, std::optional<Integer>>> result;
  if (found) {
    Sides sides;
    for (const auto& [text, value] : found->sides) {
      sides.emplace_back(text, value);
    }
    result.emplace(found->n, std::move(sides), found->k);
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
  define(module, "function_sequence", sequence_of_function);
  define(module, "list_sequence", [](const std::vector<Signed>& terms, Count offset) {
    return shared_of({terms, as_offset(offset)});
  });
  define(module, "describe",
         [](const Shared& shared) { return described(shared->sequence.info()); });
  define(module, "term", [](const Shared& shared, const Integer& n) {
    const std::lock_guard turn(shared->turns);
    return shared->sequence.signed_term(n);
  });
  module.def("add_terms", add_terms);
  module.def("fill", fill_array);
  define(module, "default_last",
         [](const Shared& shared) { return default_range(shared->sequence).last; });
  define(module, "check", [](const Shared& shared, const Integer& first, const Integer& last) {
    return fields_of(check(shared->sequence, {first, last}));
  });
  define(module, "check_pairs",
         [](const Text& formula, const std::pair<Integer, Integer>& ns,
            const std::pair<Integer, Integer>& ks) {
           return fields_of(check(formula, {ns.first, ns.second}, {ks.first, ks.second}));
         });
}

}  // namespace cgtseq::python
