#include "cgtseq/base/budget.hpp"
#include "cgtseq/formula/scan.hpp"

namespace cgtseq {

namespace {

class ZeroFinder final : public Gatherer {
 public:
  explicit ZeroFinder(std::optional<std::uint64_t>& least) : least_(least) {}

  void clear() override { found_.reset(); }
  void add(std::uint64_t place, const Values& values) override {
    if (!found_ &&
        (values.words.empty() ? values.single.is_zero() : count_zeros(values.words) != 0)) {
      found_ = place + static_cast<std::uint64_t>(std::ranges::find(values.words, 0) -
                                                  values.words.begin());
    }
  }
  void merge(std::uint64_t /*begin*/, std::uint64_t /*end*/) override {
    least_ = least_ ? least_ : found_;
  }

 private:
  std::optional<std::uint64_t>& least_;
  std::optional<std::uint64_t> found_;
};

}  // namespace

std::optional<Counterexample> check(const Sequence& formula, const Range& range) {
  const Definition& definition = Cursor::of(formula).definition();
  const Budget::Scope scope(definition.budget.get());
  definition.require_in_domain(range.first);
  const std::shared_ptr<const Formula> compiled =
      definition.formula ? definition.formula : compile(definition.info.id);
  std::optional<std::uint64_t> place;
  static_cast<void>(Scan(compiled, range.first, range.count)
                        .extend([&] { return place.has_value(); },
                                [&] { return std::make_unique<ZeroFinder>(place); }));
  if (!place) {
    return std::nullopt;
  }
  Counterexample found{range.first + *place, {}};
  if (const Formula::Node& whole = compiled->nodes.back();
      whole.kind == Formula::Node::Kind::operation && is_comparison(whole.operation)) {
    for (const Formula::Place side : whole.operands) {
      found.sides.push_back({std::string(compiled->nodes[side].text),
                             Evaluator(compiled, side).from(found.n, 1).front().brief()});
    }
  }
  return found;
}

}  // namespace cgtseq
