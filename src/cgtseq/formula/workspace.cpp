#include "cgtseq/formula/workspace.hpp"

#include "cgtseq/game/games_call.hpp"

namespace cgtseq {

Workspace::Workspace(const Formula& whole, Setting given)
    : formula(whole), setting(given), callees_(whole.sequences.size()) {
  cache.wythoff = &whole.shared->wythoff;
  for (std::size_t i = 0; i < whole.definitions.size(); ++i) {
    const Formula::Defined& definition = whole.definitions[i];
    if (definition.is_recursive && setting.role == Setting::Role::sequence) {
      memos_.push_back(whole.shared->memos[i].get());
    } else if (definition.body && !definition.name.empty()) {
      memos_.push_back(own_memos_.emplace_back(std::make_unique<Memo>(definition.arity)).get());
    } else {
      memos_.push_back(nullptr);
    }
  }
}

// A recursive definition remembers its values. It leaves out the cheap ones if they would need the
// slow table, or if rules ask for them, since finding those again costs little more. Any other
// definition keeps only a few costly results, so it cannot fill the memory.
void Workspace::remember(std::size_t definition, std::span<const Value> arguments,
                         const Value& result, std::uint64_t cost) {
  constexpr std::uint64_t few_bytes = 2'000'000;
  constexpr std::uint64_t cheap = 12 * ticks_per_step;
  const bool has_words = std::ranges::all_of(arguments, &Value::is_word);
  const bool is_for_rules = setting.role == Setting::Role::rules;
  const bool is_recursive = formula.definitions[definition].is_recursive;
  const std::uint64_t least_of_recursive = has_words ? cheap : 8 * cheap;
  if (is_recursive
          ? cost < (is_for_rules ? least_of_recursive : cheap) && (is_for_rules || !has_words)
          : cost < (has_words && !is_for_rules ? cheap : 32 * cheap) &&
                !(has_words && !is_for_rules && result.is_list())) {
    return;
  }
  const bool has_games = result.holds_game() || std::ranges::any_of(arguments, &Value::holds_game);
  if (is_recursive) {
    if (has_games && setting.role == Setting::Role::sequence) {
      formula.shared->memos_hold_games = true;
    }
    memo(definition).store(arguments, result);
  } else if (!has_games || setting.role == Setting::Role::game) {
    if (memo(definition).bytes() > few_bytes) {
      memo(definition).clear();
    }
    memo(definition).store(arguments, result);
  }
}

void Workspace::forget_past(std::uint64_t bytes) {
  for (const std::unique_ptr<Memo>& own : own_memos_) {
    if (own->bytes() > bytes) {
      own->clear();
    }
  }
}

Value Workspace::with_games(const std::function<Value(Searches&)>& work) {
  if (setting.role != Setting::Role::sequence) {
    if (setting.searches == nullptr) {
      limits::refuse_as("a sum in the rules has too many parts: the limit is 500", "500");
    }
    return work(*setting.searches);
  }
  std::uint64_t steps = 30;
  Value result = formula.shared->games.run(work, steps);
  ticks += steps * ticks_per_step;
  return result;
}

}  // namespace cgtseq
