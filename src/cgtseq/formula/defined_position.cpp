#include "cgtseq/formula/defined_position.hpp"

#include "cgtseq/formula/defined_rules.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/sums/forms.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// As an argument, a value such as 1*2 would be read as a product, so it is put in times(1,...).
std::string as_argument(const Summands& summands, Searches& searches) {
  std::string text;
  for (const auto& [game, negated] : summands) {
    const std::string own = game->to_string(searches);
    const bool is_clear = game->has_name() || own.find_first_of("{*^") == 0;
    const std::string_view plus = text.empty() ? "" : " + ";
    text +=
        formatted("{}{}", negated ? " - " : plus, is_clear ? own : formatted("times(1,{})", own));
  }
  return std::string(trim(text));
}

class DefinedPosition final : public SpeltGame {
 public:
  DefinedPosition(Value position, const Formula& formula)
      : position_(std::move(position)), formula_(formula) {}

  [[nodiscard]] std::string key() const override {
    const Fingerprint own = position_.fingerprint();
    return formatted("@{:x}:{:x}", own.low, own.high);
  }
  [[nodiscard]] bool has_name() const override { return !definition().name.empty(); }
  [[nodiscard]] std::uint64_t steps() const override { return 30 + (4 * position_.weight()); }
  [[nodiscard]] std::string to_string(Searches& searches) const override {
    return has_name() ? formatted("{}({})", definition().name,
                                  written(arguments_of(position_, formula_), searches))
                      : SpeltGame::to_string(searches);
  }

  void for_each_spelt_option(Side side, Searches& searches, const Visit& visit) const override {
    DefinedRules::Loan loan(rules_in(searches));
    const Offers& offers = loan.options_of(position_, side);
    Summands option;
    offers.for_each(side, [&](std::uint64_t part) {
      if (const Value game = offers.game_in(part); game.word() != 0) {
        const bool negated = (part & Offers::is_negated) != 0;
        const Value with_sign =
            game.is_game() || !negated
                ? game.negated_if(negated)
                : Value(apply_operation(Operation::negate, game.number(), {}), false);
        std::ranges::copy(summands_of(with_sign, formula_, searches), std::back_inserter(option));
      }
      if ((part & Offers::is_last) != 0) {
        visit(std::exchange(option, {}));
      }
    });
  }

  // What rules ask about their own positions is answered from values, since the search for the
  // winner cannot be entered twice.
  [[nodiscard]] std::optional<detail::Start> start(Searches& searches) const override {
    if (searches.outer() != nullptr) {
      return std::nullopt;
    }
    return detail::Start{&rules_in(searches), std::make_shared<const Value>(position_)};
  }

 private:
  [[nodiscard]] Game find_value(Searches& searches) const override {
    return searches.outer() != nullptr ? rules_in(searches).value(&position_)
                                       : Playable::find_value(searches);
  }

  [[nodiscard]] const Formula::Defined& definition() const {
    return formula_.definitions[definition_of(position_)];
  }
  [[nodiscard]] DefinedRules& rules_in(Searches& searches) const {
    Searches& outermost = searches.outer() != nullptr ? *searches.outer() : searches;
    const bool is_impartial = definition().is_impartial;
    return outermost.table<DefinedRules>(
        formatted("{} {}", static_cast<const void*>(&formula_), is_impartial), formula_, outermost,
        is_impartial);
  }

  [[nodiscard]] std::string written(std::span<const Value> values, Searches& searches) const {
    descend();
    std::vector<std::string> texts;
    for (const Value& value : values) {
      if (const std::optional<std::string> text = unquoted(value)) {
        texts.push_back(formatted("\"{}\"", *text));
      } else if (value.is_list()) {
        texts.push_back(formatted("[{}]", written(value.parts(), searches)));
      } else if (value.is_number()) {
        const Rational number = value.number();
        texts.push_back(number.numerator.to_string() +
                        (number.is_integer() ? "" : "/" + cgtseq::to_string(number.denominator)));
      } else {
        texts.push_back(as_argument(summands_of(value, formula_, searches), searches));
      }
    }
    return joined(texts, ",");
  }

  Value position_;
  const Formula& formula_;
};

}  // namespace

Playable::Pointer defined_position(Value position, const Formula& formula) {
  return std::make_shared<const DefinedPosition>(std::move(position), formula);
}

}  // namespace cgtseq
