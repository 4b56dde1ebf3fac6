#include "cgtseq/search/winners/team.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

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

// A brief round is not worth sharing with other processes.
void Team::enrol(std::span<const Start> starts, std::uint64_t steps) {
  Peers* const peers = steps > steps_alone ? current_peers() : nullptr;
  bool is_shared = peers != nullptr;
  for (const Start& start : starts) {
    is_shared = is_shared && start.rules->identity;
    if (std::ranges::count(crew_.rulebooks, start.rules) == 0) {
      const Fingerprint salt =
          start.rules->identity.value_or(Fingerprint()).with(crew_.rulebooks.size());
      crew_.salts.resize(crew_.rulebooks.size());
      crew_.salts.push_back({salt.low | 1, salt.high | 1});
      crew_.rulebooks.push_back(start.rules);
      crew_.cached_as.reset();
    }
  }
  if (is_shared && (!relay_ || !relay_->serves(*peers))) {
    relay_.emplace(*peers, crew_.table);
  }
  crew_.relay = is_shared ? &*relay_ : nullptr;
  if (std::exchange(crew_.journal, current_journal()) != current_journal()) {
    recalled_.clear();
    crew_.cached_as.reset();
  }
}

// Searches that have the same name give their positions the same keys.
std::optional<std::uint64_t> Team::name_of_search() const {
  std::uint64_t name = 0;
  for (std::size_t i = 0; i < crew_.rulebooks.size(); ++i) {
    if (!crew_.rulebooks[i]->identity) {
      return std::nullopt;
    }
    name = mix(name, crew_.salts[i].low);
  }
  return name;
}

void Team::note_answer() const {
  if (const std::optional<std::uint64_t> name = name_of_search();
      name && current_journal() != nullptr) {
    current_journal()->note_answer(*name);
  }
}

// Only one search at a time has the cache, so a brief one leaves it alone.
void Team::take_cache() {
  constexpr std::uint64_t brief_steps = 2'000'000;
  const std::optional<std::uint64_t> name = name_of_search();
  if (name && name != crew_.cached_as && crew_.all_steps > brief_steps) {
    crew_.table.for_each_stretch(
        [&](std::span<const TableRecord> records) { crew_.journal->cache(*name, records); });
    crew_.cached_as = name;
  }
}

void Team::grow_table() {
  if (table_can_grow_ && 2 * crew_.filled >= crew_.table.capacity()) {
    table_can_grow_ = crew_.table.grow();
  }
}

template <class Kind>
Kind& Team::ready(std::unique_ptr<Kind>& walker, std::span<const Start> starts, Meter* meter) {
  if (!walker || walker->is_overgrown()) {
    walker.reset();
    walker = std::make_unique<Kind>(crew_);
  }
  walker->prepare(starts, meter);
  return *walker;
}

template <class Kind>
void Team::recall(std::unique_ptr<Kind>& walker, std::span<const Start> starts) {
  const auto is_recalled = [this](const Start& start) {
    return recalled_.contains({start.rules, start.setting});
  };
  if (std::ranges::all_of(starts, is_recalled)) {
    return;
  }
  ready(walker, starts, nullptr);
  crew_.journal->read([&](std::string_view statement, std::uint64_t steps) {
    grow_table();
    (walker->is_overgrown() ? ready(walker, starts, nullptr) : *walker).learn(statement, steps);
  });
  if (const std::optional<std::uint64_t> name = name_of_search()) {
    Relay::Outbox outbox;
    crew_.journal->read_cache(*name, [&](std::span<const TableRecord> records) {
      crew_.cached_as = name;
      grow_table();
      crew_.filled += crew_.table.place_all(records);
      if (crew_.relay != nullptr) {
        outbox.assign(records.begin(), records.end());
        std::erase_if(outbox, [](const TableRecord& record) {
          return FactTable::facts_in(record.data) == 0;
        });
        crew_.filled += crew_.relay->exchange(outbox, nullptr, /*may_wait=*/true);
      }
    });
  }
  for (const Start& start : starts) {
    recalled_.emplace(start.rules, start.setting);
  }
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
  }
  walkers.resize(std::max<std::size_t>(walkers.size(), crew_.threads));
  enrol(starts, steps);
  // The journal is read once the question has proved to be harder than that.
  constexpr std::uint64_t bytes_read_per_step = 8;
  const bool reads = crew_.journal != nullptr && crew_.journal->size() / bytes_read_per_step <=
                                                     std::max(steps, crew_.all_steps.load());
  if (reads) {
    recall(walkers.front(), starts);
  }

  std::optional<std::uint64_t> answer;
  for (crew_.most_steps = steps; !answer && crew_.most_steps != 0;) {
    if (reads) {
      take_cache();
    }
    grow_table();
    crew_.most_filled = table_can_grow_ ? crew_.table.capacity() / 2 : UINT64_MAX;
    std::vector<Walker*> working;
    for (std::unique_ptr<Kind>& walker : std::span(walkers).first(crew_.threads)) {
      ask(ready(walker, starts, working.empty() ? &meter : nullptr));
      working.push_back(walker.get());
    }
    answer = run_round(working);
    const std::uint64_t uncounted = crew_.steps.exchange(0);
    crew_.most_steps -= std::min(crew_.most_steps, uncounted);
    meter.spend(uncounted);
  }
  if (answer) {
    note_answer();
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
    walkers[thread]->finish_round();
  });
  return answer;
}

}  // namespace cgtseq
