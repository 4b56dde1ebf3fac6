// Misere play of sums in which play ends. A position that is seen to come back throws InputError
// with Cause::cycle.
#pragma once

#include "cgtseq/rulesets/heaps/findings.hpp"
#include "cgtseq/rulesets/heaps/rule.hpp"
#include "cgtseq/search/misere/search.hpp"
#include "cgtseq/sums/summands.hpp"

namespace cgtseq {

class QuotientTable;

/// While this lives, its questions share one budget.
class MisereQuestions : GamesCall {
 public:
  explicit MisereQuestions(Searches& searches);

  [[nodiscard]] bool wins(Side starter, const Summands& sum);
  /// Whether the players have the same options throughout.
  [[nodiscard]] bool is_impartial(const Summands& sum);

  // These two throw InputError unless the sum is impartial.
  /// The k for which the second player wins the sum plus *k.
  [[nodiscard]] Integer nim_value(const Summands& sum);
  [[nodiscard]] MisereForms::Form form(const Summands& sum);
  [[nodiscard]] MisereForms& forms() { return search_.forms; }

  /// Who wins these heaps, and a winning move if there is one. This is in misere_heaps.cpp.
  [[nodiscard]] MiserePosition solve(const HeapRule& rule, std::span<const Integer> heaps);

 private:
  /// A sum of heaps of one rule, and perhaps some small heaps of Nim.
  struct HeapSum {
    QuotientTable* quotient = nullptr;
    std::vector<Integer> heaps;
    std::vector<std::size_t> nim_heaps;
    Integer largest;

    [[nodiscard]] bool is_won() const;
  };

  [[nodiscard]] detail::Start start_of(const Summand& summand);
  [[nodiscard]] std::optional<Integer> plain_nim_value(const Summands& sum);
  [[nodiscard]] std::optional<HeapSum> heaps_in(const Summands& sum);
  [[nodiscard]] bool take_turns(Side starter, const Summands& sum, std::optional<HeapSum> heaps);
  void require_impartial(const Summands& sum, std::string_view fact);

  Searches& searches_;
  MisereSearch& search_;
};

}  // namespace cgtseq
