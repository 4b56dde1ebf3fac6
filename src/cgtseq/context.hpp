// Controls how calls are run: their budget and threads, how they are stopped, and where they
// report. The context can make a call fail, but it never changes a result.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>

#include "cgtseq/error.hpp"

namespace cgtseq::detail {
struct RequestState;
}  // namespace cgtseq::detail

#pragma GCC visibility push(default)
namespace cgtseq {

class Journal;
class Peers;

struct Progress {
  enum class Unit : std::uint8_t { steps, terms, bytes, heaps };

  Unit unit = Unit::steps;
  std::uint64_t done = 0;
  /// The total is 0 if it is unknown. For steps it is the budget, so the work may end long before
  /// it.
  std::uint64_t total = 0;
};

/// As a budget, this lifts the limit on steps and leaves the limit on memory as it is.
inline constexpr unsigned no_step_limit = std::numeric_limits<unsigned>::max();

/// Reads a size in bytes, such as "500M", "1.5G" or "8GiB". Throws InputError.
[[nodiscard]] std::uint64_t parse_memory_size(std::string_view text);

/// The settings of a Request. The callbacks run only on the thread that made the Request. They may
/// throw, but must not use the object that is at work.
struct Context {
  /// A budget of K allows all the calls together K times the usual steps and memory
  /// (docs/limits.md). If it is not set, each call has the budget of its own object.
  std::optional<unsigned> budget = std::nullopt;
  /// If this is set, each call gets the whole budget of steps, and the calls do not share it.
  bool budget_per_call = false;
  /// The most bytes that one call may use. This overrides the memory that the budget gives.
  std::optional<std::uint64_t> memory = std::nullopt;
  /// The most threads that may work at once. 0 means one for each CPU.
  unsigned threads = 0;
  /// Once a stop is requested, a call throws Cancelled within about 100 ms. Its object can still be
  /// used.
  std::stop_token stop = {};
  /// This is called every few milliseconds, and returns true to stop the work. It suits a client
  /// that must poll for Ctrl-C.
  std::function<bool()> is_interrupted = {};
  std::function<void(const Progress&)> on_progress = {};
  /// Receives notes that are not errors, such as that a b-file stops early or is too large for the
  /// OEIS.
  std::function<void(const Finding&)> on_note = {};
  /// A search for a winner or a nim-value starts from the results in this, and adds its own. It is
  /// in journal.hpp, as Peers is, and both must outlive the Request.
  Journal* journal = nullptr;
  /// Such a search is shared with these processes.
  Peers* peers = nullptr;
};

/// While a Request lives, its context governs every call into the library from this thread. Make it
/// a local variable. A nested Request replaces the outer one, but still stops when the outer one
/// does.
class Request {
 public:
  /// Throws InputError for a budget of 0, or for a memory below 10 MB.
  explicit Request(Context context);
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;
  ~Request();

  /// The number of steps that the calls have drawn from their shared budget.
  [[nodiscard]] std::uint64_t steps() const;

 private:
  std::unique_ptr<detail::RequestState> state_;
};

/// While this lives, the calls on this thread ignore every Request. So work that was finished
/// before a cancellation can still be written out.
class Reprieve {
 public:
  Reprieve();
  Reprieve(const Reprieve&) = delete;
  Reprieve& operator=(const Reprieve&) = delete;
  ~Reprieve();

 private:
  detail::RequestState* ignored_;
};

}  // namespace cgtseq
#pragma GCC visibility pop
