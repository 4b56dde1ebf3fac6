// The terms of a formula, or of a client's function, in the form that the catalogue has.
#pragma once

#include "cgtseq/formula/evaluator.hpp"
#include "cgtseq/integer/print.hpp"
#include "formatted.hpp"

namespace cgtseq {

class FormulaTerms final : public Terms {
 public:
  explicit FormulaTerms(const std::shared_ptr<const Formula>& formula) : evaluator_(formula) {}

  Signed term(const Integer& n) override { return run(n, 1)[0]; }
  Rational value(const Integer& n) override { return evaluator_.from(n, 1).front(); }

  Run run(const Integer& n, std::uint64_t wanted) override {
    const Values values = evaluator_.from(n, wanted);
    return values.words.empty() ? Run::alone(evaluator_.as_term(values.single, n))
                                : Run{0, {}, values.words};
  }

 private:
  Evaluator evaluator_;
};

/// The terms of a catalogue row whose search ends at a stated heap.
class SearchedTerms final : public Terms {
 public:
  explicit SearchedTerms(const std::shared_ptr<const Formula>& formula) : terms_(formula) {}

  Signed term(const Integer& n) override { return run(n, 1)[0]; }

  Run run(const Integer& n, std::uint64_t wanted) override try {
    return terms_.run(n, wanted);
  } catch (const LimitError& error) {
    if (error.finding().cause != Cause::beyond_reach) {
      throw;
    }
    error.rethrow(formatted("there is no term {} among the heaps up to {}, where the search ends",
                            brief(n), error.finding().values.at("limit")));
  }

 private:
  FormulaTerms terms_;
};

class GivenTerms final : public Terms {
 public:
  explicit GivenTerms(std::function<Signed(const Integer&)> function)
      : function_(std::move(function)) {}

  Signed term(const Integer& n) override { return function_(n); }
  [[nodiscard]] TermCost cost() const override { return {TermCost::dear, TermCost::dear}; }

 private:
  std::function<Signed(const Integer&)> function_;
};

}  // namespace cgtseq
