#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "cgtseq/search/winners/nim_walker.hpp"
#include "cgtseq/search/winners/sum_walker.hpp"

namespace cgtseq {

/// The walkers of all the threads, with their table. Each call works on a question for about this
/// many steps, and returns nothing if they were not enough. The next call then goes on with the
/// work.
class Team {
 public:
  [[nodiscard]] std::optional<std::uint64_t> wins(Side starter, std::span<const Start> starts,
                                                  Engine& engine, GameId added,
                                                  std::uint64_t steps);
  /// Returns the nim-value, or perhaps NimWalker::another_value if it is not the one that is asked.
  [[nodiscard]] std::optional<std::uint64_t> nim_value(std::span<const Start> starts, Meter& meter,
                                                       std::uint64_t asked, std::uint64_t steps);

  /// Tells the journal that the last question has been answered, perhaps in another way.
  void note_answer() const;
  /// The steps that the costliest fact took, of those that the journal had about these rules.
  [[nodiscard]] std::uint64_t steps_recalled() const { return crew_.steps_recalled; }

  /// A round of at most this many steps takes about a millisecond, and gets only one thread.
  static constexpr std::uint64_t steps_alone = 100'000;

 private:
  template <class Kind, class Ask>
  std::optional<std::uint64_t> work(std::vector<std::unique_ptr<Kind>>& walkers,
                                    std::span<const Start> starts, Meter& meter,
                                    std::uint64_t steps, Ask&& ask);
  void enrol(std::span<const Start> starts, std::uint64_t steps);
  [[nodiscard]] std::optional<std::uint64_t> name_of_search() const;
  void take_cache();
  void grow_table();
  template <class Kind>
  Kind& ready(std::unique_ptr<Kind>& walker, std::span<const Start> starts, Meter* meter);
  template <class Kind>
  void recall(std::unique_ptr<Kind>& walker, std::span<const Start> starts);
  std::optional<std::uint64_t> run_round(std::span<Walker* const> walkers);

  Crew crew_;
  bool table_can_grow_ = true;
  std::optional<Relay> relay_;
  /// The rules and settings for which the journal has been read.
  std::set<std::pair<const Rulebook*, const void*>> recalled_;
  std::vector<std::unique_ptr<NimWalker>> nim_walkers_;
  std::vector<std::unique_ptr<SumWalker>> sum_walkers_;
};

}  // namespace cgtseq
