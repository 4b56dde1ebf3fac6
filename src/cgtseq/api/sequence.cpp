// The class Sequence, which stands for a sequence of the catalogue or for a formula.
#include <algorithm>
#include <limits>
#include <ostream>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/formula/formula.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/lines/bfile_lines.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/runtime/gmp_call.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/vectorized.hpp"
#include "cgtseq/sequence/cursor.hpp"
#include "cgtseq/tree/kernel.hpp"
#include "cgtseq/tree/measure.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

template <class Word>
Word as_word(const Signed& term, const SequenceInfo& info) {
  if constexpr (std::is_signed_v<Word>) {
    if (const std::optional<std::int64_t> word = term.to_int64()) {
      return *word;
    }
  } else if (term.is_negative()) {
    throw InputError(formatted("{} has the negative term {}; ask for signed terms", info.id,
                               brief_signed(term)));
  } else if (term.magnitude().is_word()) {
    return term.magnitude().low_word();
  }
  limits::refuse_as(formatted("a term of {} does not fit 64 bits", info.id),
                    std::is_signed_v<Word> ? "2^63" : "2^64");
}

template <class Word>
void fill_words(Cursor& cursor, const Integer& first, std::span<Word> terms, std::size_t& filled) {
  filled = 0;
  cursor.for_each_run(first, terms.size(), [&](const Run& run) {
    Word* const out = terms.data() + filled;
    if (run.words.empty() && !run.negative &&
        run.base <= std::numeric_limits<Word>::max() - Run::offset_bound) {
      vectorized([out, offsets = run.offsets, base = static_cast<Word>(run.base.low_word())] {
        std::ranges::transform(offsets, out,
                               [base](std::uint16_t offset) { return base + offset; });
      });
    } else if (!run.words.empty() && (std::is_signed_v<Word> || std::ranges::min(run.words) >= 0)) {
      std::ranges::transform(run.words, out,
                             [](std::int64_t word) { return static_cast<Word>(word); });
    } else {
      for (std::size_t i = 0; i < run.size(); ++i, ++filled) {
        out[i] = as_word<Word>(run[i], cursor.definition().info);
      }
      return;
    }
    filled += run.size();
  });
}

std::unique_ptr<Cursor> cursor_with_budget(Definition definition) {
  definition.budget = std::make_shared<Budget>();
  return std::make_unique<Cursor>(std::move(definition));
}

Definition define_listed(std::vector<Signed> terms, unsigned offset) {
  if (terms.empty()) {
    throw InputError("a sequence needs at least one term");
  }
  std::string name;
  for (const Signed& term : std::span(terms).first(std::min<std::size_t>(terms.size(), 5))) {
    name += brief_signed(term) + ", ";
  }
  const auto all = std::make_shared<const std::vector<Signed>>(std::move(terms));
  Definition definition = define_given(name + "...", offset, [all, offset](const Integer& n) {
    if (n >= offset + all->size()) {
      throw LimitError({Cause::beyond_reach, "the list has ended"});
    }
    return (*all)[n.low_word() - offset];
  });
  definition.last = offset + all->size() - 1;
  definition.beyond = "the list has ended";
  return definition;
}

}  // namespace

Sequence::Sequence(std::string_view name)
    : cursor_(cursor_with_budget(define(name, std::nullopt))) {}
Sequence::Sequence(std::string_view name, unsigned offset)
    : cursor_(cursor_with_budget(define(name, offset))) {}
Sequence::Sequence(std::string_view name, unsigned offset,
                   std::function<Signed(const Integer&)> term)
    : cursor_(cursor_with_budget(define_given(name, offset, std::move(term)))) {}
Sequence::Sequence(std::vector<Signed> terms, unsigned offset)
    : cursor_(cursor_with_budget(define_listed(std::move(terms), offset))) {}
Sequence::Sequence(Sequence&&) noexcept = default;
Sequence& Sequence::operator=(Sequence&&) noexcept = default;
Sequence::~Sequence() = default;

const SequenceInfo& Sequence::info() const { return cursor_->definition().info; }

Signed Sequence::signed_term(const Integer& n) { return cursor_->term(n); }

Signed Sequence::term_of_bytes(const Input& input) {
  const std::unique_ptr<Source> source = open(input);
  if (const Measure* const measure = cursor_->definition().measure) {
    return measure_of(*measure, *source);
  }
  const std::string bytes = source->read_all(limits::dense_bits / 8);
  if (bytes.empty()) {
    throw InputError("the file is empty");
  }
  require_memory_for(8 * bytes.size());
  mpz_class n;
  mpz_import(n.get_mpz_t(), bytes.size(), -1, 1, 0, 0, bytes.data());
  return signed_term(std::move(n));
}

std::size_t Sequence::quick_terms(std::span<const std::uint64_t> places,
                                  std::span<std::uint64_t> terms) {
  const Measure* const measure = cursor_->definition().measure;
  std::size_t done = 0;
  for (; measure != nullptr && done < std::min(places.size(), terms.size()); ++done) {
    terms[done] = measure_word(*measure, places[done]);
  }
  return done;
}

void Sequence::fill(const Integer& first, std::span<Signed> terms, std::size_t* filled) {
  std::size_t unasked = 0;
  std::size_t& done = filled != nullptr ? *filled : unasked;
  done = 0;
  cursor_->for_each(first, terms.size(), [&](Signed term) { terms[done++] = std::move(term); });
}

void Sequence::fill(const Integer& first, std::span<std::int64_t> terms, std::size_t* filled) {
  std::size_t unasked = 0;
  fill_words(*cursor_, first, terms, filled != nullptr ? *filled : unasked);
}

void Sequence::fill(const Integer& first, std::span<std::uint64_t> terms, std::size_t* filled) {
  std::size_t unasked = 0;
  fill_words(*cursor_, first, terms, filled != nullptr ? *filled : unasked);
}

void Sequence::write_bfile(std::ostream& out, const Integer& first, const Integer& last,
                           unsigned threads) const {
  const Request request(with_threads(threads));
  const auto require_good = [](const std::ostream& stream) {
    if (!stream) {
      throw IoError("cannot write the b-file");
    }
  };
  const RangeOfWork work;
  const Sink sink = [&](std::string_view text) {
    require_good(out.write(text.data(), std::ssize(text)));
  };
  note_if_too_large(write_lines(cursor_->definition(), {first, last}, sink));
  require_good(out.flush());
}

std::string_view version() { return CGTSEQ_VERSION; }

std::string_view vector_kernel() { return best_kernel().name; }

}  // namespace cgtseq
