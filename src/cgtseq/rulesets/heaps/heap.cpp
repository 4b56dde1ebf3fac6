#include "cgtseq/rulesets/heaps/heap.hpp"

#include <algorithm>

#include "cgtseq/game/games_call.hpp"
#include "cgtseq/rulesets/heaps/table.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {

std::string Heap::key() const {
  return formatted("heap({},{})", rule_->name, cgtseq::to_string(size_));
}

std::optional<Integer> Heap::nim_heap(Searches& /*searches*/) const {
  return rule_->kind == HeapRule::Kind::nim ? std::optional(size_) : std::nullopt;
}

Summands Heap::lowered_to(const Integer& size, Searches& /*searches*/) const {
  return heaps_of({size});
}

Game Heap::find_value(Searches& searches) const {
  const GamesCall call(searches.games());
  const Integer value = rule_->kind == HeapRule::Kind::nim
                            ? size_
                            : searches.table<NimTable>(rule_->name, *rule_).value(size_);
  return call.handle(call.engine().nimber(std::min<Integer>(value, Simple::most).low_word()));
}

Summands Heap::heaps_of(std::initializer_list<Integer> sizes) const {
  Summands heaps;
  for (const Integer& size : sizes) {
    if (size != 0) {
      heaps.push_back({std::make_shared<const Heap>(rule_, size)});
    }
  }
  return heaps;
}

void Heap::for_each_option(Side /*side*/, Searches& /*searches*/, const Visit& visit) const {
  constexpr std::uint64_t most_moves = 1 << 20;
  const bool is_nim = rule_->kind == HeapRule::Kind::nim;
  const std::uint64_t size = std::min<Integer>(size_, UINT64_MAX).low_word();
  const bool has_long_list = is_nim || !rule_->leaving_two.empty();
  if ((has_long_list && size > most_moves) ||
      (rule_->endless_set != nullptr && size > 20 * most_moves)) {
    limits::refuse_as(
        formatted("a heap of {} has too many moves to go through: the limit is about a million",
                  excerpt(cgtseq::to_string(size_))),
        std::to_string(most_moves));
  }
  if (is_nim) {
    for (std::uint64_t left = 0; left < size; ++left) {
      visit(heaps_of({left}));
    }
    return;
  }
  if (!size_.is_word()) {
    for (const std::uint64_t taken : rule_->leaving_one) {
      visit(heaps_of({size_ - taken}));
    }
    return;
  }
  rule_->up_to(size).for_each_move(size, [&](std::uint64_t smaller, std::uint64_t larger) {
    visit(heaps_of({smaller, larger}));
  });
}

// The difference of two towers may be too long to write.
std::string Heap::name_of(const Choice& move, Searches& /*searches*/) const try {
  Integer taken = size_;
  for (const Summand& part : move.parts) {
    taken = taken - static_cast<const Heap&>(*part.game).size_;
  }
  return taken == 0 ? "split the heap" : "take " + cgtseq::to_string(taken);
} catch (const LimitError&) {
  return "";
}

bool Heap::is_impartial(Searches& /*searches*/) const { return true; }

}  // namespace cgtseq
