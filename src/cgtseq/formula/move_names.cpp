#include "cgtseq/formula/move_names.hpp"

#include "cgtseq/formula/defined_position.hpp"
#include "cgtseq/formula/positions.hpp"
#include "cgtseq/formula/read.hpp"
#include "cgtseq/game/games_call.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

/// As a game it is 0.
class MoveName final : public Playable {
 public:
  explicit MoveName(std::string words) : words_(std::move(words)) {}

  [[nodiscard]] std::string key() const override { return words_; }
  void for_each_option(Side /*side*/, Searches& /*searches*/,
                       const Visit& /*visit*/) const override {}

 private:
  [[nodiscard]] Game find_value(Searches& searches) const override {
    return GamesCall(searches.games()).handle(Engine::zero);
  }

  std::string words_;
};

}  // namespace

Value with_move_name(Workspace& /*workspace*/, std::span<const Value> arguments) {
  if (!arguments[0].is_game() && !arguments[0].is_number()) {
    return arguments[0];
  }
  std::vector<std::string> words;
  std::ranges::transform(arguments.subspan(1), std::back_inserter(words), in_words);
  return Value::of_sum(arguments[0], Value(std::make_shared<const MoveName>(joined(words, " "))));
}

// The two copies number their nameless braces differently, so no game can be passed to the second.
std::vector<std::string> move_names_of(const Value& position, const Formula& formula, Side side,
                                       Searches& searches) {
  std::vector<std::string> names;
  if (!formula.has_move_names ||
      std::ranges::any_of(arguments_of(position, formula), &Value::holds_game)) {
    return names;
  }
  const std::uint32_t number = definition_of(position);
  auto& naming = searches.table<std::shared_ptr<const Formula>>(
      formatted("{} {}", static_cast<const void*>(&formula), number));
  if (!naming) {
    searches.keep(naming = std::make_shared<const Formula>(
                      rules_of_definition(formula.expression, number, true)));
  }
  defined_position(position, *naming)->for_each_option(side, searches, [&](const Summands& parts) {
    const auto name = std::ranges::find_if(parts, [](const Summand& part) {
      return dynamic_cast<const MoveName*>(part.game.get()) != nullptr;
    });
    names.push_back(name != parts.end() ? name->game->key() : "");
  });
  return names;
}

}  // namespace cgtseq
