// The public face of heap games.
#include <algorithm>

#include "cgtseq/base/request.hpp"
#include "cgtseq/heap/table.hpp"
#include "cgtseq/heap/wythoff.hpp"
#include "cgtseq/heaps.hpp"

namespace cgtseq {

HeapGame::HeapGame(std::string_view rule)
    : table_(std::make_shared<NimTable>(parse_heap_rule(rule))) {}

const std::string& HeapGame::rule() const { return table_->rule().name; }

unsigned HeapGame::nim_value(const Integer& heap) const { return table_->value(heap); }

void HeapGame::fill(const Integer& first, std::span<std::uint16_t> values) const {
  constexpr std::size_t most_at_once = bit(20);
  if (!values.empty()) {
    values.back() = static_cast<std::uint16_t>(nim_value(first + (values.size() - 1)));
  }
  for (std::size_t done = 0; done < values.size(); check_cancelled()) {
    done += table_->read(first + done,
                         values.subspan(done, std::min(most_at_once, values.size() - done)));
  }
}

HeapSurvey HeapGame::survey(const Integer& up_to) const { return table_->survey(up_to); }

HeapSurvey HeapGame::survey() const { return table_->survey_within(8); }

// As in Nim: some heap's value has the highest bit of the sum, and a heap has a move to each value
// below its own.
HeapPosition HeapGame::solve(std::span<const Integer> heaps) const {
  HeapPosition position;
  if (!heaps.empty()) {
    static_cast<void>(nim_value(*std::ranges::max_element(heaps)));
  }
  for (const Integer& heap : heaps) {
    position.nim_value ^= nim_value(heap);
  }
  for (std::size_t i = 0; i < heaps.size() && !position.winning_move; ++i) {
    if (const unsigned value = nim_value(heaps[i]); (value ^ position.nim_value) < value) {
      position.winning_move = table_->move_to(heaps[i], value ^ position.nim_value);
      position.winning_move->heap = i;
    }
  }
  return position;
}

std::uint64_t wythoff(const Integer& x, const Integer& y) { return WythoffTable().value(x, y); }

}  // namespace cgtseq
