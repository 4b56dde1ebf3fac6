#include "cgtseq/sequence/heap_terms.hpp"

#include "cgtseq/base/budget.hpp"
#include "cgtseq/base/format.hpp"
#include "cgtseq/code/print.hpp"
#include "cgtseq/heap/first_heaps.hpp"
#include "cgtseq/heap/table.hpp"
#include "cgtseq/heap/wythoff.hpp"
#include "cgtseq/heap/zero_heaps.hpp"
#include "cgtseq/ruleset/node_kayles.hpp"
#include "cgtseq/sequence/values.hpp"

namespace cgtseq {
namespace {

class NimTerms final : public Terms {
 public:
  explicit NimTerms(std::shared_ptr<NimTable> table) : table_(std::move(table)) {}

  Signed term(const Integer& n) override { return table_->value(n); }
  [[nodiscard]] TermCost cost() const override { return {3, 0}; }

  Run run(const Integer& n, std::uint64_t wanted) override {
    const std::size_t count =
        table_->read(n, std::span(values_).first(std::min<std::uint64_t>(wanted, values_.size())));
    std::copy_n(values_.begin(), count, words_.begin());
    return {0, {}, std::span(words_).first(count)};
  }

 private:
  std::shared_ptr<NimTable> table_;
  std::array<std::uint16_t, 1024> values_{};
  std::array<std::int64_t, 1024> words_{};
};

// A search cannot be resumed, so each is several times as long as the last. The steps of the budget
// run out before its memory.
class LeastHeaps final : public Terms {
 public:
  explicit LeastHeaps(std::string_view set) : rule_(subtraction_rule(set)) {}

  Signed term(const Integer& n) override {
    constexpr std::uint64_t heaps_per_unit = 500'000'000;
    constexpr std::uint64_t growth = 6;
    const std::uint64_t most = budget_or(1) * heaps_per_unit;
    while (n >= firsts_.size()) {
      if (searched_ >= most) {
        Finding finding = Budget::exhaustion(Cause::out_of_steps);
        finding.text = formatted("no heap below {} has the value {}, and there {}", searched_,
                                 brief(n), finding.text);
        throw BudgetError(std::move(finding));
      }
      std::uint64_t count = most;
      while (count / growth > searched_) {
        count /= growth;
      }
      firsts_ = first_heaps(rule_, count);
      searched_ = count;
    }
    return firsts_[n.low_word()];
  }

 private:
  HeapRule rule_;
  std::uint64_t searched_ = 0;
  std::vector<std::uint64_t> firsts_;
};

class ZeroTerms final : public Terms {
 public:
  ZeroTerms(std::string_view set, unsigned offset)
      : zeros_(subtraction_rule(set)), offset_(offset) {}

  Signed term(const Integer& n) override {
    return zeros_.at(n.is_word() ? n.low_word() - offset_ : UINT64_MAX);
  }

 private:
  ZeroHeaps zeros_;
  unsigned offset_;
};

class WythoffTerms final : public Terms {
 public:
  explicit WythoffTerms(bool by_rows) : by_rows_(by_rows) {}

  Signed term(const Integer& n) override {
    const auto [falling, rising] = antidiagonal_place(n);
    return table_.value(by_rows_ ? falling + rising : falling, rising);
  }

 private:
  bool by_rows_;
  WythoffTable table_;
};

class NodeKaylesTerms final : public Terms {
 public:
  Signed term(const Integer& n) override {
    return search_.nim_value(n.is_word() ? n.low_word() : UINT64_MAX);
  }

 private:
  NodeKayles search_;
};

}  // namespace

Definition nim_values(const HeapRule& rule) {
  const auto table = std::make_shared<NimTable>(rule);
  return {.info = {table->rule().name, "", 0, "", ""},
          .make_terms = [table] { return std::make_unique<NimTerms>(table); }};
}

std::unique_ptr<Terms> least_heaps(std::string_view set) {
  return std::make_unique<LeastHeaps>(set);
}

std::unique_ptr<Terms> zero_heaps(std::string_view set, unsigned offset) {
  return std::make_unique<ZeroTerms>(set, offset);
}

std::unique_ptr<Terms> wythoff_by_antidiagonals() { return std::make_unique<WythoffTerms>(false); }
std::unique_ptr<Terms> wythoff_by_rows() { return std::make_unique<WythoffTerms>(true); }

std::unique_ptr<Terms> node_kayles_on_three_rows() { return std::make_unique<NodeKaylesTerms>(); }

}  // namespace cgtseq
