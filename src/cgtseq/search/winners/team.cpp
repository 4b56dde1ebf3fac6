#include "cgtseq/search/winners/team.hpp"

#include <algorithm>
#include <mutex>

#include "cgtseq/runtime/threads.hpp"

namespace cgtseq {

std::optional<std::uint64_t> Team::wins(Side starter, std::span<const Start> starts, Engine& engine,
                                        GameId added, std::uint64_t steps) {
  return work(sum_walkers_, starts, engine.meter(), steps,
              [&](SumWalker& walker) { walker.ask(starter, engine, added); });
}

std::optional<std::uint64_t> Team::nim_value(std::span<const Start> starts, Meter& meter,
                                             std::uint64_t asked, std::uint64_t steps) {
  return work(nim_walkers_, starts, meter, steps, [&](NimWalker& walker) { walker.ask(asked); });
}

template <class Kind, class Ask>
std::optional<std::uint64_t> Team::work(std::vector<std::unique_ptr<Kind>>& walkers,
                                        std::span<const Start> starts, Meter& meter,
                                        std::uint64_t steps, Ask&& ask) {
  constexpr unsigned most_threads = 256;
  // A thread needs a few megabytes of its own.
  constexpr std::uint64_t bytes_per_thread = 4'000'000;
  const std::uint64_t affordable =
      std::max<std::uint64_t>(walkers.size(), Budget::bytes_left() / bytes_per_thread);
  crew_.threads = steps <= steps_alone ? 1
                                       : static_cast<unsigned>(std::clamp<std::uint64_t>(
                                             affordable, 1, allowed_threads(most_threads)));
  for (const Start& start : starts) {
    crew_.threads = start.rules->traits.allows_threads ? crew_.threads : 1;
    if (std::ranges::count(crew_.rulebooks, start.rules) == 0) {
      crew_.rulebooks.push_back(start.rules);
    }
  }
  walkers.resize(std::max<std::size_t>(walkers.size(), crew_.threads));

  std::optional<std::uint64_t> answer;
  for (crew_.most_steps = steps; !answer && crew_.most_steps != 0;) {
    if (table_can_grow_ && 2 * crew_.filled >= crew_.table.capacity()) {
      table_can_grow_ = crew_.table.grow();
    }
    crew_.most_filled = table_can_grow_ ? crew_.table.capacity() / 2 : UINT64_MAX;
    std::vector<Walker*> working;
    for (std::unique_ptr<Kind>& walker : std::span(walkers).first(crew_.threads)) {
      if (!walker || walker->is_overgrown()) {
        walker.reset();
        walker = std::make_unique<Kind>(crew_);
      }
      walker->prepare(starts, working.empty() ? &meter : nullptr);
      ask(*walker);
      working.push_back(walker.get());
    }
    answer = run_round(working);
    const std::uint64_t uncounted = crew_.steps.exchange(0);
    crew_.most_steps -= std::min(crew_.most_steps, uncounted);
    meter.spend(uncounted);
  }
  return answer;
}

std::optional<std::uint64_t> Team::run_round(std::span<Walker* const> walkers) {
  std::mutex answering;
  std::optional<std::uint64_t> answer;
  crew_.is_round_over = false;
  run_on_threads(static_cast<unsigned>(walkers.size()), crew_.is_round_over, [&](unsigned thread) {
    try {
      const std::uint64_t found = walkers[thread]->answer();
      const std::lock_guard lock(answering);
      answer = found;
    } catch (const RoundOver&) {  // NOLINT(bugprone-empty-catch): the next round goes on
    }
    walkers[thread]->hand_in_steps();
  });
  return answer;
}

}  // namespace cgtseq
