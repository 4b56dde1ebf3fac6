#include "cgtseq/formula/workspace.hpp"

#include "cgtseq/game/games_call.hpp"

namespace cgtseq {
namespace {

// A cheap result is found again more quickly than it is stored. The bar is higher if the arguments
// need the slow table, and in rules, where the same call seldom comes twice. Outside rules there is
// no bar for what Words can only look up: a recursive value or a list, with words as arguments.
std::uint64_t least_cost_to_keep(bool is_recursive, Workspace::Setting::Role role,
                                 std::span<const Value> arguments, const Value& result) {
  constexpr std::uint64_t cheap = 12 * Workspace::ticks_per_step;
  const bool has_words = std::ranges::all_of(arguments, &Value::is_word);
  const bool is_for_rules = role == Workspace::Setting::Role::rules;
  if (has_words && !is_for_rules) {
    return is_recursive || result.is_list() ? 0 : cheap;
  }
  if (!is_recursive) {
    return 32 * cheap;
  }
  return is_for_rules && !has_words ? 8 * cheap : cheap;
}

}  // namespace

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

// Any definition that is not recursive keeps only a few results, so it cannot fill the memory.
void Workspace::remember(std::size_t definition, std::span<const Value> arguments,
                         const Value& result, std::uint64_t cost) {
  constexpr std::uint64_t few_bytes = 2'000'000;
  const bool is_recursive = formula.definitions[definition].is_recursive;
  if (cost < least_cost_to_keep(is_recursive, setting.role, arguments, result)) {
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
      limits::refuse_as(
          "a sum in the rules has too many parts: the limit is 500 added one by one, and 10000 in "
          "all",
          "500");
    }
    return work(*setting.searches);
  }
  std::uint64_t steps = 30;
  Value result = formula.shared->games.run(work, steps);
  ticks += steps * ticks_per_step;
  return result;
}

}  // namespace cgtseq
