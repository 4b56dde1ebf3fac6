#include "cgtseq/formula/defined_position.hpp"

#include "cgtseq/formula/defined_picture.hpp"
#include "cgtseq/formula/defined_rules.hpp"
#include "cgtseq/formula/defined_source.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/formula/move_names.hpp"
#include "cgtseq/rulesets/boards/squares.hpp"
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
    return formatted("@{}:{:x}:{:x}", definition().name, own.low, own.high);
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

  [[nodiscard]] std::optional<Atlas::Node> node_in(Atlas& atlas) const override {
    const std::string name =
        formatted("{} {}", static_cast<const void*>(&formula_), static_cast<const void*>(&atlas));
    return atlas.searches.table<DefinedSource>(name, rules_in(atlas.searches), atlas)
        .node_of(position_);
  }
  [[nodiscard]] const void* loopy_rules() const override { return &definition(); }

  [[nodiscard]] Picture picture() const override {
    return has_name()
               ? picture_of_call(definition().name, arguments_of(position_, formula_), formula_)
               : Picture();
  }

  // A move on a board that the rules do not name is named by the squares that it changes.
  [[nodiscard]] std::string name_of(const Choice& move, Searches& searches) const override {
    if (!has_name()) {
      return "";
    }
    std::optional<std::vector<std::string>>& names = names_.at(index_of(move.side));
    if (!names) {
      names = move_names_of(position_, formula_, move.side, searches);
    }
    if (move.ordinal < names->size() && !(*names)[move.ordinal].empty()) {
      return (*names)[move.ordinal];
    }
    const auto* const option = move.parts.size() == 1
                                   ? dynamic_cast<const DefinedPosition*>(move.parts[0].game.get())
                                   : nullptr;
    const std::optional<TextBoard> before = as_board();
    const std::optional<TextBoard> after = option != nullptr ? option->as_board() : std::nullopt;
    return before && after && before->columns == after->columns
               ? Squares{before->letters, before->columns}.name_of_move_to(after->letters)
               : "";
  }
  [[nodiscard]] bool is_impartial(Searches& /*searches*/) const override {
    return definition().is_impartial;
  }

  // What rules ask about their own positions is answered from values, since the search for the
  // winner cannot be entered twice.
  [[nodiscard]] std::optional<detail::Start> start(Searches& searches) const override {
    if (searches.outer() != nullptr || definition().quick_nim_value != nullptr) {
      return std::nullopt;
    }
    return detail::Start{&rules_in(searches), std::make_shared<const Value>(position_)};
  }

 private:
  [[nodiscard]] std::optional<TextBoard> as_board() const {
    return has_name() ? board_in(arguments_of(position_, formula_)) : std::nullopt;
  }

  [[nodiscard]] Game find_value(Searches& searches) const override {
    if (const auto quick = definition().quick_nim_value) {
      const GamesCall call(searches.games());
      return call.handle(call.engine().nimber(quick(formula_, arguments_of(position_, formula_))));
    }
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
        texts.push_back(value.number().to_string());
      } else {
        texts.push_back(as_argument(summands_of(value, formula_, searches), searches));
      }
    }
    return joined(texts, ",");
  }

  Value position_;
  const Formula& formula_;
  mutable std::array<std::optional<std::vector<std::string>>, 2> names_;
};

}  // namespace

Playable::Pointer defined_position(Value position, const Formula& formula) {
  return std::make_shared<const DefinedPosition>(std::move(position), formula);
}

}  // namespace cgtseq
