#pragma once

#include <vector>

#include "cgtseq/search/winners/small_values.hpp"
#include "cgtseq/search/winners/walker.hpp"

namespace cgtseq {

/// Searches a sum of partizan positions and one value.
class SumWalker final : public Walker {
 public:
  using Walker::Walker;

  void ask(Side starter, Engine& source, GameId added);
  /// Returns 1 if the starter wins, and otherwise 0.
  std::uint64_t answer() override;

 private:
  /// What adds up over the parts of a sum that are still to be searched.
  struct Totals {
    Fingerprint key;
    Bounds mean = {0, 0};
    float score = 0;
    float size = 0;
    std::uint32_t count = 0;

    void add(const Part& part);
  };

  /// A move in one member of a sum, or in its value.
  struct Move {
    Fingerprint key = {};  // of the sum that it leaves, with the opponent to move
    float rank = 0;
    std::uint8_t level = 0;  // that of its value, as the opponent sees it
    bool is_refuted = false;
    std::uint8_t turns = 0;  // how many allowances it has used up
    GameId value;
    std::uint32_t member;  // an index in members_, or none for a move in the value
    std::uint32_t first;   // the parts that the member becomes
    std::uint32_t end;     // none if that is one whole option, and then there is no key yet
  };
  static constexpr std::uint32_t none = UINT32_MAX;

  // For each level of the value, one fact says that the player to move wins, and one that they
  // lose.
  static constexpr unsigned levels = SmallValues::levels;
  static_assert(2 * levels <= fact_bits);
  static constexpr Facts wins_at(unsigned level) { return Facts{1} << level; }
  static constexpr Facts loses_at(unsigned level) { return Facts{1} << (levels + level); }
  static constexpr Facts wins_from(unsigned level) { return wins_at(levels) - wins_at(level); }
  static constexpr Facts loses_up_to(unsigned level) { return loses_at(level + 1) - loses_at(0); }

  /// Whether a move wins, or whether a player who is to move does.
  enum class Verdict : std::uint8_t { wins, loses, open };

  std::uint64_t bytes_of_values() const override { return values_.bytes(); }
  std::uint64_t take_other_steps() override { return values_.engine().meter().take_steps(); }

  Lesson lesson_in(std::string_view statement) override;
  bool state(std::size_t first_member, const Move& move, Side mover, Facts facts, std::string& text,
             std::size_t most);

  static Verdict verdict_on(const Move& move, Facts facts);
  Verdict settle(std::size_t first_member, const Move& move, Side mover, bool expects_reply,
                 std::uint64_t allowance = UINT64_MAX);
  bool wins_in_its_turn(std::size_t first_member, std::size_t index, Side mover,
                        bool expects_reply);
  Verdict search(std::size_t first_member, GameId value, Side mover, bool expects_win);
  Totals totals_without(std::size_t first_member, std::size_t member);
  double least_mean(const Totals& others, GameId value, Side mover);
  bool list_moves(std::size_t first_member, GameId value, Side mover);
  void inherit(std::size_t whole, Move& move);
  bool prepare_moves(std::size_t first_member, std::span<Move> moves, Side mover);
  Verdict judge(Totals totals, Move& move, Side mover);
  void gather(std::size_t first, std::size_t end, Totals& totals, GameId& value);
  GameId value_if_small(std::size_t index);
  GameId value_of(std::size_t index, std::uint64_t last_step);

  SmallValues values_;
  Side starter_ = Side::left;
  GameId added_ = no_game;
  bool takes_turns_ = false;
  std::uint64_t steps_on_unjudged_ = 0;
  /// The values that were read lately, under the fingerprints of their texts.
  std::vector<std::pair<Fingerprint, GameId>> read_values_;

  // These are stacks, with a stretch for each position on the line of play.
  std::vector<std::uint32_t> members_;  // the indices of the parts that are to be searched
  std::vector<Move> moves_;
  std::vector<GameId> option_values_;
};

}  // namespace cgtseq
