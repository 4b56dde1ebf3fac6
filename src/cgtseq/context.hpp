// How a request is run: its budget, its threads, how it is stopped, and where it reports. A call
// that gives a result gives the same one under any context.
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

struct Progress {
  enum class Unit : std::uint8_t { steps, terms, bytes, heaps };

  Unit unit = Unit::steps;
  std::uint64_t done = 0;
  /// 0 if it is unknown. For steps it is the budget, and the work may end at any time.
  std::uint64_t total = 0;
};

/// As a budget, this lifts the limit on steps and leaves the limit on memory as it is.
inline constexpr unsigned no_step_limit = std::numeric_limits<unsigned>::max();

/// Reads a size in bytes, such as "500M", "1.5G" or "8GiB". Throws InputError.
[[nodiscard]] std::uint64_t parse_memory_size(std::string_view text);

/// The callbacks are called only on the thread that made the Request. They may throw, and must not
/// use the object that is at work.
struct Context {
  /// K allows K times the usual steps and memory (docs/limits.md) to all the calls together. If it
  /// is not set, each call has the budget of its own object.
  std::optional<unsigned> budget = std::nullopt;
  /// Gives each call all of those steps, as each term of a range always has.
  bool budget_per_call = false;
  /// The most bytes that one call may use, in place of those that the budget gives.
  std::optional<std::uint64_t> memory = std::nullopt;
  /// The most that work at once; 0 means one for each CPU.
  unsigned threads = 0;
  /// Once a stop is requested, calls throw Cancelled within about 100 ms. Their objects stay good.
  std::stop_token stop = {};
  /// Asked every few milliseconds, for a client that must poll, as for Ctrl-C. True is a stop.
  std::function<bool()> is_interrupted = {};
  std::function<void(const Progress&)> on_progress = {};
  /// Told of what is no error, such as a b-file that stops early or is too large for the OEIS.
  std::function<void(const Finding&)> on_note = {};
};

/// While it lives, its context governs every call into the library from this thread. Make it a
/// local variable. One that is made within another replaces it, but stops when the other does.
class Request {
 public:
  /// Throws InputError for a budget of 0, or for a memory below 10 MB.
  explicit Request(Context context);
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;
  ~Request();

  /// How many the calls have drawn from a budget that they share.
  [[nodiscard]] std::uint64_t steps() const;

 private:
  std::unique_ptr<detail::RequestState> state_;
};

}  // namespace cgtseq
#pragma GCC visibility pop
