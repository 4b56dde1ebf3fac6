#pragma once

#include <optional>
#include <vector>

#include "cgtseq/search/winners/walker.hpp"

namespace cgtseq {

/// Searches a sum of impartial positions.
class NimWalker final : public Walker {
 public:
  static constexpr std::uint64_t any_value = UINT64_MAX;
  static constexpr std::uint64_t another_value = UINT64_MAX - 1;

  using Walker::Walker;

  void ask(std::uint64_t value) { asked_ = value; }
  /// Returns the nim-value of the sum. If one value was asked for and the sum does not have it,
  /// this may return another_value instead.
  std::uint64_t answer() override;

 private:
  static constexpr std::uint64_t put_off = UINT64_MAX - 2;

  /// An option whose nim-value is not known.
  struct Move {
    float cost;
    std::uint32_t first;  // its parts
    std::uint32_t end;
    Facts excluded;  // the values that it is known not to have
  };

  Lesson lesson_in(std::string_view statement) override;
  bool state(std::size_t index, Facts facts, std::string& text);

  Facts settle(std::size_t index, Facts known, std::uint64_t asked);
  Facts search(std::size_t index, Facts excluded, unsigned asked);
  Facts survey(std::size_t first);
  std::size_t cancel_twins(std::size_t first, std::size_t end);
  std::uint64_t try_sum(std::size_t first, std::size_t end, std::uint64_t asked, bool may_put_off);

  std::uint64_t asked_ = any_value;
  std::vector<Move> moves_;  // of each position on the line of play, and then spare room
  std::size_t move_count_ = 0;
};

}  // namespace cgtseq
