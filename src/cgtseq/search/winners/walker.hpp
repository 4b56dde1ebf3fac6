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
#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <vector>

#include "cgtseq/runtime/meter.hpp"
#include "cgtseq/search/winners/fact_table.hpp"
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

  // These are set between rounds.
  unsigned threads = 1;
  std::uint64_t most_steps = 0;
  std::uint64_t most_filled = 0;

  // Walkers write these, so they have a line of the cache to themselves.
  alignas(64) std::atomic<std::uint64_t> steps = 0;
  std::atomic<std::uint64_t> filled = 0;
  std::atomic<bool> is_round_over = false;
};

class Walker : protected detail::PartStack {
 public:
  explicit Walker(Crew& crew) : crew_(crew) {}
  virtual ~Walker() = default;

  /// Prepares a round. The thread that asked the question gives its meter, and the others null.
  void prepare(std::span<const Start> starts, Meter* meter);
  /// Answers the question, or throws RoundOver.
  [[nodiscard]] virtual std::uint64_t answer() = 0;
  /// Tells the crew of the work that has not yet been counted.
  void hand_in_steps();
  /// Whether it holds so much memory that a new walker must take its place.
  [[nodiscard]] bool is_overgrown() const { return is_overgrown_; }

 protected:
  [[nodiscard]] detail::PartStack& parts() { return *this; }
  [[nodiscard]] const FactTable& table() const { return crew_.table; }

  [[nodiscard]] bool may_be_endless(const Part& part) const {
    return crew_.rulebooks[part.ruleset]->traits.may_be_endless;
  }
  /// Pushes the parts of all the starts. Each key is signed, and is particular to its ruleset.
  void push_starts();
  /// Pushes the parts of the options of a part in the same way.
  void push_options(std::size_t index, Side side);
  /// Pushes the options unsplit, with their bounds. Returns false if the rules cannot do that.
  bool push_whole_options(std::size_t index, Side side, double least);
  /// Splits an option that was pushed whole.
  void push_parts(std::size_t index);

  /// Runs search(), which returns true facts about this position. Unless the walker is overtaken,
  /// one of them is among those `wanted`.
  template <class Search>
  Facts visit(Fingerprint key, Facts wanted, Search&& search) {
    const std::uint64_t steps_before = steps();
    const std::size_t parts_before = size();
    enter(key, wanted);
    const Facts facts = search();
    truncate(parts_before);
    return leave(facts, steps() - steps_before);
  }

  /// Whether another walker has settled a position on this one's line of play. A search must then
  /// return at once, and trust no missing fact.
  [[nodiscard]] bool is_overtaken() const { return overtaken_at_ != nowhere; }
  [[nodiscard]] bool is_busy(Fingerprint key) const {
    return crew_.threads > 1 && busy_slot(key).load(std::memory_order_relaxed) == key.low;
  }

  /// The memory that this walker may use for things that it can find again.
  [[nodiscard]] std::uint64_t share_of_memory() const;

  [[nodiscard]] virtual std::uint64_t bytes_of_values() const { return 0; }
  /// The steps that were counted elsewhere since the last call.
  [[nodiscard]] virtual std::uint64_t take_other_steps() { return 0; }

 private:
  static constexpr std::size_t nowhere = SIZE_MAX;

  struct Question {
    Fingerprint key;
    Facts wanted;
  };

  [[nodiscard]] std::atomic<std::uint64_t>& busy_slot(Fingerprint key) const {
    return crew_.busy[key.high % 4096];
  }
  void require_room(std::size_t parts) override;
  void require_growth(std::size_t old_bytes, std::size_t new_bytes) override;
  void adopt(std::size_t first, std::uint32_t ruleset, bool negated);
  template <class Push>
  void push_from(std::size_t index, Push&& push);
  void enter(Fingerprint key, Facts wanted);
  Facts leave(Facts facts, std::uint64_t steps);
  void tick() override;

  Crew& crew_;
  std::vector<std::unique_ptr<detail::Expander>> expanders_;  // by the number of the ruleset
  std::span<const Start> starts_;
  Meter* meter_ = nullptr;

  std::vector<Question> line_;
  std::size_t overtaken_at_ = nowhere;  // an index in the line
  Facts overtaking_facts_ = 0;

  std::uint64_t steps_handed_in_ = 0;
  std::uint64_t filled_ = 0;

  Lease stack_memory_;
  Lease expander_memory_;
  bool is_overgrown_ = false;
};

}  // namespace cgtseq
