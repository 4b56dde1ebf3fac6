#include "request.hpp"

#include <array>
#include <chrono>
#include <filesystem>

#include "advice.hpp"
#include "cgtseq/input.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "signals.hpp"

namespace cgtseq::cli {

namespace {

constexpr std::array<std::string_view, 4> units{"steps", "terms", "bytes", "heaps"};

Progress last_progress;

std::string with_prefix(double amount) {
  std::string_view prefixes = " kMGT";
  for (; amount >= 1000 && prefixes.size() > 1; prefixes.remove_prefix(1)) {
    amount /= 1000;
  }
  return formatted("{:.1f}{}", amount, prefixes.substr(0, prefixes[0] == ' ' ? 0 : 1));
}

class ProgressBar {
 public:
  void operator()(const Progress& progress) {
    const Clock::time_point now = Clock::now();
    if (progress.unit != last_.unit || progress.done < last_.done || last_.done == 0) {  // new work
      start_ = now;
      done_at_start_ = progress.done;
      next_show_ = now + std::chrono::milliseconds(500);
    }
    last_ = progress;
    if (now >= next_show_ && progress.done > done_at_start_) {
      next_show_ = now + std::chrono::milliseconds(100);
      show(static_cast<double>(progress.done - done_at_start_) /
           std::chrono::duration<double>(now - start_).count());
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  void show(double rate) const {
    const auto [unit, done, total] = last_;
    const auto amount = static_cast<double>(done);
    std::string line = formatted("{} {}, {} a second", with_prefix(amount),
                                 units.at(static_cast<std::size_t>(unit)), with_prefix(rate));
    if (total >= done) {
      constexpr std::size_t width = 20;
      const double fraction = amount / static_cast<double>(total);
      const auto seconds = static_cast<std::uint64_t>(static_cast<double>(total - done) / rate) + 1;
      line = formatted("[{:-<{}}] {:3.0f}% {}, {}{}:{:02} left",
                       std::string(static_cast<std::size_t>(fraction * width), '#'), width,
                       100 * fraction, line, unit == Progress::Unit::steps ? "at most " : "",
                       seconds / 60, seconds % 60);
    }
    show_status(line);
  }

  Progress last_;
  std::uint64_t done_at_start_ = 0;
  Clock::time_point start_;
  Clock::time_point next_show_;
};

void pass_on(const Finding& finding, const Arguments& arguments) {
  if (finding.cause == Cause::stops_short || finding.cause == Cause::oeis_advice) {
    complain(with_remedy(finding, arguments));
  } else {
    note(with_remedy(finding, arguments));
  }
}

}  // namespace

Context context_of(const Arguments& arguments) {
  return {.budget = arguments.text("--budget") == "none" ? no_step_limit
                                                         : arguments.count("--budget").value_or(1),
          .budget_per_call = true,
          .memory = arguments.has("--memory")
                        ? std::optional(parse_memory_size(arguments.text("--memory")))
                        : std::nullopt,
          .threads = arguments.count("--threads").value_or(0),
          .is_interrupted = is_interrupted,
          .on_progress =
              [bar = ProgressBar()](const Progress& progress) mutable {
                last_progress = progress;
                if (shows_status()) {
                  bar(progress);
                }
              },
          .on_note = [&arguments](const Finding& finding) { pass_on(finding, arguments); }};
}

std::string describe_interruption(const Error& stop, const Arguments& arguments) {
  std::string text = "interrupted";
  if (const auto done = stop.finding().values.find("done"); done != stop.finding().values.end()) {
    text += ": " + done->second;
  } else if (last_progress.done != 0) {
    text += formatted(" after {} {}", last_progress.done,
                      units.at(static_cast<std::size_t>(last_progress.unit)));
  }
  const std::string path = arguments.text("--output");
  std::error_code ignored;
  const bool is_replaced = !path.empty() && path != "-" && !arguments.has("--extend") &&
                           !path.starts_with("/dev/") && !std::filesystem::is_other(path, ignored);
  return (is_replaced ? formatted("{}; {} is left as it was", text, one_line(path)) : text) +
         way_to_go_on(stop.finding());
}

}  // namespace cgtseq::cli
