// The functions of cgtseq.gp that give terms.
#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/context.hpp"
#include "convert.hpp"
#include "pari.hpp"

namespace cgtseq::gp {
namespace {

// Each of GP's threads has its own sequences, which keep their caches between calls.
thread_local std::map<std::string, Sequence, std::less<>> opened;

Sequence& sequence_named(Object name) {
  const std::string_view text = text_of(name);
  if (const auto found = opened.find(text); found != opened.end()) {
    return found->second;
  }
  constexpr std::size_t most_opened = 400;  // every named one, and as many formulas
  if (opened.size() == most_opened) {
    opened.clear();
  }
  return opened.emplace(text, Sequence(text)).first->second;
}

// Holding signals back takes two system calls, which a term of a few nanoseconds is spared. PARI's
// own flag suffices here, as nothing throws and no thread is started.
bool find_quick_term(Object name, Object n, std::uint64_t& term) {
  if (typ(name) != t_STR || typ(n) != t_INT || signe(n) <= 0 || lgefint(n) != 3) {
    return false;
  }
  const std::uint64_t place = itou(n);
  bool is_found = false;
  BLOCK_SIGINT_START
  const auto found = opened.find(std::string_view(GSTR(name)));
  is_found = found != opened.end() && found->second.quick_terms({&place, 1}, {&term, 1}) == 1;
  BLOCK_SIGINT_END
  return is_found;
}

// The terms that the last call of cgtseq_terms to fail had finished, on PARI's heap.
thread_local Object finished = nullptr;

void keep_finished(Object terms, std::uint64_t count) {
  if (finished != nullptr) {
    gunclone(std::exchange(finished, nullptr));
  }
  setlg(terms, static_cast<long>(count) + 1);
  finished = gclone(terms);
}

Object terms_of(Sequence& sequence, const Integer& first, const Integer& last) {
  const std::uint64_t count = last < first ? 0 : Range(first, last).count;
  Object terms = vector_of(count);
  constexpr std::uint64_t block_size = 4096;
  std::vector<Signed> block;
  std::uint64_t done = 0;
  try {
    while (done < count) {
      block.resize(std::min(block_size, count - done));
      std::size_t filled = 0;
      std::optional<Error> failure;
      try {
        sequence.fill(first + done, block, &filled);
      } catch (const Error& error) {
        failure = error;
      }
      for (const Signed& term : std::span(block).first(filled)) {
        gel(terms, done + 1) = object_of(term);
        ++done;
      }
      if (failure) {
        failure->rethrow_as(failure->finding());
      }
    }
  } catch (const Error& error) {
    keep_finished(terms, done);
    if (done != 0) {
      error.rethrow_after("cgtseq_finished() gives the first " + counted(done, "term"));
    }
    throw;
  }
  return terms;
}

Object row_of(const SequenceInfo& info) {
  Object row = vector_of(5);
  gel(row, 1) = string_of(info.id);
  gel(row, 2) = string_of(info.name);
  gel(row, 3) = object_of(Signed(info.offset));
  gel(row, 4) = string_of(info.definition);
  gel(row, 5) = string_of(info.reach);
  return row;
}

}  // namespace

extern "C" {

Object cgtseq_term(Object name, Object n) {
  if (std::uint64_t term = 0; find_quick_term(name, n, term)) {
    return utoi(term);
  }
  return run([&] { return object_of(sequence_named(name).signed_term(integer_of(n))); });
}

Object cgtseq_text(Object name, Object n) {
  return run(
      [&] { return string_of(sequence_named(name).signed_term(integer_of(n)).to_string()); });
}

Object cgtseq_terms(Object name, Object first, Object last) {
  return run([&] { return terms_of(sequence_named(name), integer_of(first), integer_of(last)); });
}

Object cgtseq_finished() { return finished != nullptr ? gcopy(finished) : cgetg(1, t_VEC); }

Object cgtseq_sequences() {
  return run([] {
    const std::vector<SequenceInfo> all = sequences();
    Object rows = vector_of(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
      gel(rows, i + 1) = row_of(all[i]);
    }
    return rows;
  });
}

Object cgtseq_budget(Object units) {
  return run([&] {
    if (units != nullptr && typ(units) == t_STR && text_of(units) == "none") {
      limits().budget = no_step_limit;
    } else if (units != nullptr) {
      const Integer wanted = integer_of(units);
      if (wanted == 0 || wanted > 1'000'000) {
        throw InputError(R"(the budget must be "none", or from 1 to 1000000)");
      }
      limits().budget = static_cast<unsigned>(wanted.low_word());
    }
    const unsigned budget = limits().budget;
    return budget == no_step_limit ? string_of("none") : object_of(Signed(budget));
  });
}

Object cgtseq_memory(Object size) {
  return run([&] {
    if (size != nullptr) {
      const std::string text =
          typ(size) == t_STR ? std::string(text_of(size)) : to_string(integer_of(size));
      limits().memory = text == "0" ? 0 : parse_memory_size(text);
    }
    return object_of(Signed(limits().memory.load()));
  });
}

}  // extern "C"

}  // namespace cgtseq::gp
