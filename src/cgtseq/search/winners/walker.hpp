// How threads share a search.
//
// Every thread has a Walker, and each searches the whole question from its root, depth first. They
// meet only in the table of facts, and in a list of the positions that someone is busy with. A
// walker puts off a move that another is busy with until it has tried the rest, and by then the
// answer is usually in the table (Weill's ABDADA). A walker also looks back along its line of play
// from time to time, and leaves any position that another has settled.
//
// The table holds only proved facts, so the answer does not depend on who finds it. The work runs
// in rounds, and between them one thread may grow the table. A new round starts again at the root,
// and the table leads it quickly back to where it was.
//
// For the same reason, a search that has been killed needs only its facts in order to go on. So the
// costly ones are written to a Journal, as statements that any release can read. relay.hpp tells
// how several processes share a search.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cgtseq/runtime/meter.hpp"
#include "cgtseq/search/winners/fact_table.hpp"
#include "cgtseq/search/winners/relay.hpp"
#include "cgtseq/search/winners/rulebook.hpp"

namespace cgtseq {

using detail::Part;
using detail::Rulebook;
using detail::Start;

/// Thrown in each walker when the round has ended.
struct RoundOver {};
/// Thrown if the game does not suit this search, because it is too long or a nim-value is too
/// large.
struct Unsuited {};

/// What the walkers share.
struct Crew {
  FactTable table;
  /// A slot holds half the fingerprint of a position that some walker is searching.
  std::vector<std::atomic<std::uint64_t>> busy = std::vector<std::atomic<std::uint64_t>>(4096);
  /// A ruleset's number is its index here.
  std::vector<Rulebook*> rulebooks;
  /// The odd factors of each ruleset's keys.
  std::vector<Fingerprint> salts;

  // These are set between rounds. The first two may be null.
  Journal* journal = nullptr;
  Relay* relay = nullptr;
  /// If this is set, every fact goes to the cache of the journal, under this number.
  std::optional<std::uint64_t> cached_as;
  unsigned threads = 1;
  std::uint64_t steps_recalled = 0;
  std::uint64_t most_steps = 0;
  std::uint64_t most_filled = 0;

  // Walkers write these, so they have a line of the cache to themselves.
  alignas(64) std::atomic<std::uint64_t> steps = 0;
  std::atomic<std::uint64_t> filled = 0;
  std::atomic<bool> is_round_over = false;
  /// The steps of every round so far, with an estimate of those of other processes.
  std::atomic<std::uint64_t> all_steps = 0;
};

class Walker : protected detail::PartStack {
 public:
  explicit Walker(Crew& crew) : crew_(crew) {}
  virtual ~Walker() = default;

  /// Prepares a round. The thread that asked the question gives its meter, and the others null.
  void prepare(std::span<const Start> starts, Meter* meter);
  /// Answers the question, or throws RoundOver.
  [[nodiscard]] virtual std::uint64_t answer() = 0;
  /// Ends a round, and passes on the work that the crew and the journal have not yet been given.
  void finish_round();
  /// Adds a statement of the journal to the table, if it is about the rules of the starts. No round
  /// may be running, and the work is not counted.
  void learn(std::string_view statement, std::uint64_t steps);
  /// Whether it holds so much memory that a new walker must take its place.
  [[nodiscard]] bool is_overgrown() const { return is_overgrown_; }

 protected:
  [[nodiscard]] detail::PartStack& parts() { return *this; }
  [[nodiscard]] const FactTable& table() const { return crew_.table; }

  [[nodiscard]] bool moves_take_turns() const {
    return std::ranges::all_of(
        starts_, [](const Start& start) { return start.rules->traits.moves_take_turns; });
  }
  [[nodiscard]] bool may_be_endless(const Part& part) const {
    return crew_.rulebooks[part.ruleset]->traits.may_be_endless;
  }
  /// Pushes the parts of all the starts. Each key is signed, and is particular to its ruleset.
  void push_starts();
  /// Pushes the parts of the options of a part in the same way.
  void push_options(std::size_t index, Side side);
  /// Pushes the options unsplit, with their bounds. Returns false if the rules cannot do that.
  bool push_whole_options(std::size_t index, Side side, double least);
  /// Splits an option that was pushed whole. It may push nothing if the move to it loses.
  void push_parts(std::size_t index, Side side, const detail::Prospect& prospect);

  /// Adds the text of a part, after a minus sign if it is negated.
  [[nodiscard]] bool write_part(std::size_t index, std::string& text);
  /// Pushes the parts of such a word. Returns false if the rules of no start can read it.
  [[nodiscard]] bool push_written(std::string_view word);

  /// Runs search(), which returns true facts about this position. One of them is among those
  /// `wanted`, unless the walker is overtaken or the allowance of steps runs out. If they were
  /// costly, state(facts, text, most) adds their statement to the text. It returns false if it
  /// cannot, or gives up once the text is over `most`.
  template <class Search, class State>
  Facts visit(Fingerprint key, Facts wanted, Search&& search, State&& state,
              std::uint64_t allowance = UINT64_MAX) {
    const std::uint64_t steps_before = steps();
    const std::size_t parts_before = size();
    enter(key, wanted, allowance);
    const Facts facts = leave(search());
    truncate(parts_before);
    if (const std::uint64_t cost = steps() - steps_before; cost >= least_steps_saved_ && facts != 0)
        [[unlikely]] {
      const std::size_t start = unsaved_.size();
      end_line(start, cost, state(facts, unsaved_, start + longest_statement(cost)));
    }
    return facts;
  }

  /// Whether a position on the line of play has been settled by another walker, or has used up its
  /// allowance. A search must then return at once, and trust no missing fact.
  [[nodiscard]] bool is_overtaken() const { return overtaken_at_ != nowhere; }
  [[nodiscard]] bool is_busy(Fingerprint key) const {
    return (crew_.threads > 1 && busy_slot(key).load(std::memory_order_relaxed) == key.low) ||
           (crew_.relay != nullptr && crew_.relay->is_busy_elsewhere(key));
  }

  /// Whether other processes should have the first chance at this move of the latest position.
  [[nodiscard]] bool is_left_to_others(Fingerprint move) const {
    return crew_.relay != nullptr && !crew_.relay->takes_first(line_.back().key, move);
  }

  /// The memory that this walker may use for things that it can find again.
  [[nodiscard]] std::uint64_t share_of_memory() const;

  struct Lesson {
    Fingerprint key;
    Facts facts = 0;
  };
  /// Gives no facts if the statement is about something else.
  [[nodiscard]] virtual Lesson lesson_in(std::string_view statement) = 0;

  [[nodiscard]] virtual std::uint64_t bytes_of_values() const { return 0; }
  /// The steps that were counted elsewhere since the last call.
  [[nodiscard]] virtual std::uint64_t take_other_steps() { return 0; }

 private:
  static constexpr std::size_t nowhere = SIZE_MAX;

  struct Question {
    Fingerprint key;
    Facts wanted;
    std::uint64_t steps_before;
    std::uint64_t allowance;
  };

  [[nodiscard]] std::atomic<std::uint64_t>& busy_slot(Fingerprint key) const {
    return crew_.busy[key.high % 4096];
  }
  void require_room(std::size_t parts) override;
  void require_growth(std::size_t old_bytes, std::size_t new_bytes) override;
  void adopt(std::size_t first, std::uint32_t ruleset, bool negated);
  template <class Push>
  void push_from(std::size_t index, Push&& push);
  void enter(Fingerprint key, Facts wanted, std::uint64_t allowance);
  Facts leave(Facts facts);
  void tick() override;
  void hand_in_steps();
  void use_memory();
  std::uint32_t ruleset_of(const Start& start);

  [[nodiscard]] static std::size_t longest_statement(std::uint64_t steps);
  void end_line(std::size_t start, std::uint64_t steps, bool is_written);
  void save_lines();
  void exchange_records(bool may_wait);

  Crew& crew_;
  std::vector<std::unique_ptr<detail::Expander>> expanders_;  // by the number of the ruleset
  std::span<const Start> starts_;
  Meter* meter_ = nullptr;

  std::vector<Question> line_;
  std::size_t overtaken_at_ = nowhere;  // an index in the line
  Facts overtaking_facts_ = 0;

  std::uint64_t steps_handed_in_ = 0;
  std::uint64_t filled_ = 0;

  bool is_learning_ = false;
  std::uint64_t least_steps_saved_ = UINT64_MAX;
  std::string unsaved_;
  Relay::Outbox uncached_;
  std::uint64_t saved_at_ = 0;

  Relay::Outbox outbox_;
  std::size_t announced_ = 0;  // how much of the line the other processes have been told of
  std::uint64_t exchanged_at_ = 0;

  Lease stack_memory_;
  Lease expander_memory_;
  bool is_overgrown_ = false;
};

}  // namespace cgtseq
