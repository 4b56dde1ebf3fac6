// Gives the options of definitions to the search for the winner. A number, a nimber or any other
// game among them is played by its canonical form. Numbers and nimbers need no engine for that, so
// any thread can play them.
#include "cgtseq/formula/defined_rules.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/formula/position_text.hpp"

namespace cgtseq {
namespace {

using detail::Part;

class DefinedExpander final : public detail::Expander {
 public:
  DefinedExpander(const DefinedRules& rules, detail::PartStack& stack)
      : rules_(rules), stack_(stack), machine_(rules.new_machine()) {}

  void push_start(const void* position) override {
    push(*static_cast<const Value*>(position), false, true);
  }

  void push_options(std::size_t index, Side side) override {
    const Value game = games_[index];  // a copy, as the list may grow
    if (game.is_position()) {
      const Offers& offers = machine_->options_of(game, side);
      stack_.spend(2 + (std::exchange(machine_->workspace().ticks, 0) / Workspace::ticks_per_step));
      offers.for_each(side, [&](std::uint64_t part) {
        push(offers.game_in(part), (part & Offers::is_negated) != 0, (part & Offers::is_last) != 0);
      });
    } else if (game.kind() == Value::Kind::nimber) {
      for (Word size = 0; size < game.as_word(); ++size) {
        push(nimber_of_size(size), false, true);
      }
    } else if (game.is_number()) {
      push_option_of(game.number(), side);
    } else {
      const GamesCall call(rules_.searches.games());
      for (const GameId option : call.engine().options(rules_.value_of_other(game), side)) {
        push(Value(summand_of(option, rules_.searches).game), false, true);
      }
    }
  }

  std::size_t keep_within(std::size_t /*bytes*/) override { return loose_bytes_; }

  bool write(std::size_t index, std::string& text) override {
    return games_[index].is_position() && position_text().write(games_[index], text);
  }
  bool push_written(std::string_view word, const void* /*start*/) override {
    const std::optional<Value> position = position_text().read(word);
    const bool is_own =
        position && (!rules_.traits.is_impartial ||
                     rules_.formula.definitions[definition_of(*position)].is_impartial);
    if (is_own) {
      push(*position, false, true);
    }
    return is_own;
  }

 private:
  const PositionText& position_text() {
    return position_text_ ? *position_text_ : position_text_.emplace(rules_.formula);
  }

  void push_option_of(const Rational& number, Side side) {
    const bool is_left = side == Side::left;
    if (!number.is_integer() || number.numerator.is_negative() != is_left) {
      stack_.spend(30 + bytes_of(number));
      push({apply_operation(Operation::add, number, {is_left ? -1 : 1, number.denominator}), true},
           false, true);
    }
  }

  void push(Value game, bool negated, bool ends_option) {
    constexpr Word largest_count = Word{1} << 60;
    const bool is_impartial = rules_.traits.is_impartial;
    stack_.spend(detail::usual_steps + game.weight());
    Part made{};
    made.negated = negated && !is_impartial;
    made.ends_option = ends_option;
    if (is_impartial && !game.is_position()) {
      made.key.low = nim_value_in(game, rules_);
    } else if ((game.is_word() && std::abs(game.as_word()) < largest_count) ||
               (game.kind() == Value::Kind::nimber && game.as_word() == 0)) {
      made.key.low = static_cast<std::uint64_t>(game.as_word());
      made.key = made.negated ? -made.key : made.key;
      made.negated = false;
    } else {
      made.key = game.fingerprint();
      made.kind = Part::Kind::unjudged;
    }
    stack_.push() = made;
    const std::size_t index = stack_.size() - 1;
    if (index >= games_.size()) [[unlikely]] {
      stack_.require_growth(games_.size() * sizeof(Value), 2 * (index + 1) * sizeof(Value));
      games_.resize(2 * (index + 1));
    }
    loose_bytes_ += game.loose_bytes();
    loose_bytes_ -= games_[index].loose_bytes();
    games_[index] = std::move(game);
  }

  const DefinedRules& rules_;
  detail::PartStack& stack_;
  std::unique_ptr<Exact> machine_;
  /// By their index in the stack.
  std::vector<Value> games_;
  std::size_t loose_bytes_ = 0;
  std::optional<PositionText> position_text_;
};

}  // namespace

std::unique_ptr<detail::Expander> expander_of(const DefinedRules& rules, detail::PartStack& stack) {
  return std::make_unique<DefinedExpander>(rules, stack);
}

}  // namespace cgtseq
