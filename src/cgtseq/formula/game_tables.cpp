#include "cgtseq/formula/game_tables.hpp"

#include "cgtseq/game/games_call.hpp"

namespace cgtseq {
namespace {

// Tables that have filled the memory would leave none for the definitions.
bool is_memory_short() { return Budget::bytes_left() < Budget::current().bytes_leased() / 4; }

}  // namespace

Value GameTables::run(const std::function<Value(Searches&)>& work, std::uint64_t& steps) {
  if (is_at_work_) {
    is_pinned = true;
    return work(searches_->inner());
  }
  if (is_memory_short()) {
    release();
  }
  const bool has_old_tables = searches_ != nullptr;
  Value result;
  try {
    result = attempt(work, steps);
  } catch (const BudgetError& error) {
    release();
    if (!has_old_tables || error.finding().cause != Cause::out_of_memory) {
      throw;
    }
    result = attempt(work, steps);
  }
  if (is_memory_short()) {
    release();
  }
  return result;
}

Value GameTables::attempt(const std::function<Value(Searches&)>& work, std::uint64_t& steps) {
  if (!store_) {
    store_ = std::make_unique<GameStore>(GamesCall::store_within_budget());
  }
  if (!searches_) {
    searches_ = std::make_unique<Searches>(*store_);
  }
  const GamesCall call(*store_);
  struct Shift {
    bool& is_at_work;
    ~Shift() { is_at_work = false; }
  } const shift{is_at_work_};
  is_at_work_ = true;
  const std::uint64_t before = call.engine().meter().steps();
  Value result = work(*searches_);
  is_pinned = is_pinned || result.holds_game();
  steps += call.engine().meter().steps() - before;
  return result;
}

void GameTables::release() {
  if (!is_at_work_) {
    searches_.reset();
  }
  if (!is_at_work_ && !is_pinned) {
    store_.reset();
  }
}

}  // namespace cgtseq
