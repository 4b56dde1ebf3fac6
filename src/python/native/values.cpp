#include "values.hpp"

#include <utility>

#include "cgtseq/context.hpp"

namespace cgtseq::python {
namespace {

// Unused values may take this much memory before dropping them is worth the loss of their caches.
constexpr std::uint64_t spare_bytes = 100'000'000;
// Less than this could make little difference to a call that has used up 400 MB.
constexpr std::uint64_t negligible_bytes = 4'000'000;

constinit thread_local bool is_held_for_fork = false;

}  // namespace

Values& Values::store() {
  static auto* const values = new Values;  // never freed, as a daemon thread may outlive main
  return *values;
}

void Values::hold_for_fork() {
  store().turns_.lock_urgently();
  is_held_for_fork = true;
}

void Values::release_after_fork() {
  if (std::exchange(is_held_for_fork, false)) {
    store().turns_.unlock();
  }
}

void Values::run(const std::function<void(Values&)>& work) {
  Values* const values = &store();
  const std::lock_guard turn(values->turns_);
  if (values->games_.memory() > values->live_bytes_ + spare_bytes) {
    values->drop_unused();
  }
  const std::uint64_t bytes_before = values->games_.memory();
  try {
    work(*values);
  } catch (const BudgetError& error) {
    if (error.finding().cause != Cause::out_of_memory) {
      throw;
    }
    values->drop_unused();
    if (bytes_before < values->live_bytes_ + negligible_bytes) {
      throw;
    }
    work(*values);
  }
}

// Nothing changes until every value has been copied, so an interruption loses none.
void Values::drop_unused() {
  std::vector<std::shared_ptr<Game>> live;
  std::vector<Game> old;
  for (const std::weak_ptr<Game>& handle : handles_) {
    if (std::shared_ptr<Game> game = handle.lock()) {
      old.push_back(*game);
      live.push_back(std::move(game));
    }
  }
  // These values were within a budget once, and must be moved whatever the budget is now.
  const Request request(
      {.budget = no_step_limit, .budget_per_call = true, .memory = UINT64_MAX / 2});
  Games fresh;
  const std::vector<Game> moved = fresh.from_outline(games_.outline(old));
  for (std::size_t i = 0; i < live.size(); ++i) {
    *live[i] = moved[i];
  }
  games_ = std::move(fresh);
  live_bytes_ = games_.memory();
}

void Values::forget_dead_handles() {
  std::erase_if(handles_, [](const std::weak_ptr<Game>& handle) { return handle.expired(); });
  live_handles_ = handles_.size();
}

Value Values::kept(Game game) {
  if (handles_.size() > (2 * live_handles_) + 1000) {
    forget_dead_handles();
  }
  Value value = make_handle<Game>(game);
  handles_.emplace_back(value);
  return value;
}

std::vector<Value> Values::kept(const std::vector<Game>& games) {
  std::vector<Value> values(games.size());
  std::ranges::transform(games, values.begin(), [this](Game game) { return kept(game); });
  return values;
}

std::vector<Value> Values::adopt(Games& other, std::span<const Game> games) {
  const Outline outline = other.outline(games);
  return use([&](Values& values) { return values.kept(values.games_.from_outline(outline)); });
}

}  // namespace cgtseq::python
