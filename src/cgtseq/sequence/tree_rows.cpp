// The sequences about game trees and their codes. The definitions are those of the OEIS entries, in
// this project's words.
#include "cgtseq/sequence/catalogue.hpp"

#include <array>

#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sequence/additive.hpp"
#include "cgtseq/sequence/canonical_codes.hpp"
#include "cgtseq/sequence/classes.hpp"
#include "cgtseq/sequence/impartial.hpp"
#include "cgtseq/sequence/outcome.hpp"
#include "cgtseq/sequence/tree_count.hpp"
#include "cgtseq/sequence/values.hpp"
#include "cgtseq/tree/word.hpp"

namespace cgtseq {
namespace {

/// A sequence with no state. `Tiny` terms, those below Run::offset_bound, come many to a run.
template <Integer (*Term)(const Integer&), bool Tiny>
class PlainTerms final : public Terms {
 public:
  Signed term(const Integer& n) override { return Term(n); }

  [[nodiscard]] TermCost cost() const override { return {2, Tiny ? 1U : 20U}; }

  Run run(const Integer& n, std::uint64_t /*wanted*/) override {
    if (!Tiny || n >= bit(63)) {
      return Run::alone(Term(n));
    }
    for (std::size_t i = 0; i < offsets_.size(); ++i) {
      offsets_[i] = static_cast<std::uint16_t>(Term(n.low_word() + i).low_word());
    }
    return {0, offsets_};
  }

 private:
  std::array<std::uint16_t, 256> offsets_{};
};

template <Integer (*Term)(const Integer&), bool Tiny = false>
std::unique_ptr<Terms> plain() {
  return std::make_unique<PlainTerms<Term, Tiny>>();
}

template <Integer (*Term)(const Integer&), unsigned LowBits>
std::unique_ptr<Terms> additive() {
  return additive_terms(Term, LowBits);
}

template <unsigned Relations, std::uint64_t Code>
std::unique_ptr<Terms> codes() {
  return codes_that_are(Relations, Code);
}

Integer grundy_value(const Integer& n) { return grundy(n); }
Integer has_grundy_zero(const Integer& n) { return grundy(n) == 0 ? 1 : 0; }
Integer has_other_grundy(const Integer& n) { return grundy(n) == 0 ? 0 : 1; }
Integer left_wins_second(const Integer& n) { return wins_by_starting(n, Side::right) ? 0 : 1; }
Integer left_wins_first(const Integer& n) { return wins_by_starting(n, Side::left) ? 1 : 0; }

Integer least_code_of_grundy(const Integer& n) {
  Integer code = 0;
  for (std::uint64_t value = 0; value < n.low_word(); ++value) {
    code = code + power_of_two(code);
  }
  return code;
}

constexpr std::string_view any = "any n";
constexpr std::string_view if_held = "any n whose term can be held";
constexpr std::string_view counted = "n <= 10^10000";
constexpr std::string_view table = "n < 2^2^24";
constexpr std::string_view day_four = "the count for day 4 is an open problem";
constexpr std::string_view enumerated = "the canonical codes before it are too many to go through";

// clang-format off
constexpr auto tree_table = std::to_array<Row>({
  {{"A005753", "tree-count", 1, "Number of trees with n-1 edges", "n <= 3000"}, trees_by_edges, 3000, "the time grows as the fourth power of n"},
  {{"A034797", "grundy-least", 0, "Least impartial code with Grundy value n", "n <= 24"},
   plain<least_code_of_grundy>, 24, "each term is twice as long to print as the one before"},
  {{"A034798", "grundy-value", 0, "Grundy value of impartial game n", any}, plain<grundy_value, true>},
  {{"A057300", "swap-sides", 0, "Bit i moves to i XOR 1: sides exchanged at the root", any},
   additive<swap_sides, 12>},
  {{"A065401", "born-by", 0, "Number of values born by day n", "n <= 3"},
   values_born_by_day, 3, day_four},
  {{"A065402", "born-on", 0, "Number of values first born on day n", "n <= 3"},
   values_born_on_day, 3, day_four},
  {{"A079599", "grundy-zero", 0, "Impartial codes with Grundy value 0", "n < 10^10000"},
   codes_of_grundy_zero},
  {{"A106485", "negation", 0, "Tree n with Left and Right exchanged at every level", if_held},
   additive<negation, 8>},
  {{"A106486", "edges", 0, "Number of edges of tree n", any},
   additive<edges, 12>, std::nullopt, {}, &edge_measure},
  {{"A106487", "leaves", 0, "Number of leaves of tree n", any},
   additive<leaves, 12>, std::nullopt, {}, &leaf_measure},
  {{"A114561", "height-least", 0, "Least code of a tree of height n", "n <= 5000"},
   plain<least_code_of_height>, limits::nesting, "its tree is taller than the limit of nesting"},
  {.info = {"A115971", "grundy-is-nonzero", 0, "1 if impartial game n has Grundy value not 0, else 0", any},
   .make_terms = plain<has_other_grundy, true>, .is_zero_or_one = true},
  {{"A125990", "canonical-count", 0, "Number of canonical codes below 2^n", "n <= 10^18"},
   canonical_counts, CanonicalCodes::most_bits, enumerated},
  {{"A125991", "value-zero", 1, "Codes with value 0", counted}, codes<equal_to, 0>},
  {{"A125992", "value-one", 1, "Codes with value 1", counted}, codes<equal_to, 1>},
  {{"A125993", "value-minus-one", 1, "Codes with value -1", counted}, codes<equal_to, 2>},
  {{"A125994", "value-star", 1, "Codes with value *", counted}, codes<equal_to, 3>},
  {{"A125995", "value-two", 1, "Codes with value 2", counted}, codes<equal_to, 4>},
  {{"A125996", "value-switch", 1, "Codes with value {1|0}", counted}, codes<equal_to, 6>},
  {{"A125997", "value-half", 1, "Codes with value 1/2", counted}, codes<equal_to, 9>},
  {{"A125998", "value-one-star", 1, "Codes with value 1*", counted}, codes<equal_to, 12>},
  {.info = {"A125999", "order-table", 0, "1 if game i >= game j, else 0, by antidiagonals", table},
   .make_terms = order_table, .keywords = "tabl", .is_zero_or_one = true},
  {.info = {"A126000", "value-table", 1, "Row r lists the codes of the r-th value, by antidiagonals",
            "rows 1 to 4708, columns to 10^10000"},
   .make_terms = codes_by_value, .keywords = "tabl"},
  {{"A126001", "nonnegative", 1, "Codes with value >= 0", counted}, codes<above | equal_to, 0>},
  {{"A126002", "nonpositive", 1, "Codes with value <= 0", counted}, codes<below | equal_to, 0>},
  {{"A126003", "fuzzy", 1, "Codes with value confused with 0", counted}, codes<confused_with, 0>},
  {{"A126004", "positive", 1, "Codes with value > 0", counted}, codes<above, 0>},
  {{"A126005", "negative", 1, "Codes with value < 0", counted}, codes<below, 0>},
  {{"A126006", "swap-pairs", 0, "Bit i moves to i XOR 2", any}, additive<swap_pairs, 12>},
  {{"A126007", "swap-upper-pairs", 0, "(n mod 4) + 4*A126006(n div 4)", if_held},
   additive<swap_upper_pairs, 10>},
  {{"A126008", "swap-both", 0, "A057300(A126007(n)); equals A106485 below 64", if_held},
   additive<swap_sides_and_upper_pairs, 10>},
  {{"A126009", "negation-index", 0, "Index in A126011 of the negation of A126011(n)", "n <= 1473"},
   negation_indices, 1473, "past day 3 it needs the indices of codes above 2^(2^66)"},
  {.info = {"A126010", "equality-table", 0, "1 if game i = game j in value, else 0, by antidiagonals", table},
   .make_terms = equality_table, .keywords = "tabl", .is_zero_or_one = true},
  {{"A126011", "canonical", 0, "Canonical codes: the least code of each value", "n <= 20000000"},
   canonical_codes, CanonicalCodes::last_index, enumerated},
  {{"A126012", "least-code", 0, "Least code with the value of game n", "any n within the budget"},
   least_equal_codes},
  {{"A126013", "canonical-index", 0, "Index of n in A126011, or 0 if it is not there",
    "n < 2^10^18, and any 0 term, within the budget"}, canonical_indices},
  {.info = {"A236677", "grundy-is-zero", 0, "1 if impartial game n has Grundy value 0, else 0", any},
   .make_terms = plain<has_grundy_zero, true>, .is_zero_or_one = true},
  {{"A236678", "grundy-zero-count", 0, "Partial sums of A236677", if_held},
   plain<count_grundy_zero>},
  {.info = {"A320006", "is-nonnegative", 0, "1 if game n >= 0, else 0", any},
   .make_terms = plain<left_wins_second, true>, .is_zero_or_one = true},
  {.info = {"A320007", "left-wins-first", 0, "1 if Left wins game n by starting, else 0", any},
   .make_terms = plain<left_wins_first, true>, .is_zero_or_one = true},
});
// clang-format on

}  // namespace

std::span<const Row> tree_rows() { return tree_table; }

bool Row::gives_codes() const {
  const std::string_view id = info.id;
  return id == "A057300" || id == "A106485" || id == "A114561" || id == "A126011" ||
         id == "A126012" || (id >= "A125991" && id <= "A126008" && id != "A125999");
}

}  // namespace cgtseq
