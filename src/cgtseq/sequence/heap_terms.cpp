#include "cgtseq/sequence/heap_terms.hpp"

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/rulesets/graphs/graph_position.hpp"
#include "cgtseq/rulesets/graphs/strip.hpp"
#include "cgtseq/rulesets/heaps/first_heaps.hpp"
#include "cgtseq/rulesets/heaps/table.hpp"
#include "cgtseq/rulesets/heaps/wythoff.hpp"
#include "cgtseq/rulesets/heaps/zero_heaps.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sequence/catalogue.hpp"
#include "cgtseq/sequence/values.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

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

class HeapSizes final : public Terms {
 public:
  Signed term(const Integer& n) override { return n; }
};

// A search cannot be resumed, so each is several times as long as the last.
class LeastHeaps final : public Terms {
 public:
  explicit LeastHeaps(std::string_view set) : rule_(subtraction_rule(set)) {}

  Signed term(const Integer& n) override {
    constexpr std::uint64_t heaps_per_byte = 4;
    constexpr std::uint64_t growth = 6;
    const std::uint64_t most_by_steps = Budget::most_steps() / 3 * 5;
    const std::uint64_t most = std::min(most_by_steps, Budget::bytes_left() * heaps_per_byte);
    while (n >= firsts_.size()) {
      if (searched_ >= most) {
        const std::string preface =
            formatted("no heap below {} has the value {}, and there ", searched_, brief(n));
        most == most_by_steps ? Budget::refuse_steps(preface) : Budget::refuse_memory(preface);
      }
      std::uint64_t count = most;
      while (count / growth > searched_) {
        count /= growth;
      }
      Lease memory;
      memory.hold(count / heaps_per_byte);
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

// The grids are valued in order, since each needs much of the work of the one before.
class NodeKaylesTerms final : public Terms {
 public:
  Signed term(const Integer& n) override {
    if (n > Strip::longest) {
      limits::refuse("the grid is too long", Strip::longest, "columns");
    }
    while (n >= values_.size()) {
      const GraphPosition grid(GraphGame::node_kayles,
                               std::make_shared<const SimpleGraph>(grid_graph(3, values_.size())));
      const detail::Start start = grid.start(searches_).value();
      values_.push_back(searches_.solver().nim_value({&start, 1}));
    }
    return values_[n.low_word()];
  }

 private:
  GameStore games_ = GamesCall::store_within_budget();
  Searches searches_{games_};
  std::vector<std::uint64_t> values_{0};
};

}  // namespace

Definition nim_values(const HeapRule& rule) {
  rule.require_single_heaps();
  if (rule.kind == HeapRule::Kind::nim) {
    return {.info = {"nim", "", 0, "", ""},
            .make_terms = [] { return std::make_unique<HeapSizes>(); }};
  }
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
