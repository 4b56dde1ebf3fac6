#include "cgtseq/runtime/request.hpp"

#include <sched.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

using detail::RequestState;

bool is_own(const RequestState* request) {
  return request != nullptr && request->owner == std::this_thread::get_id();
}

constexpr std::uint64_t least_memory = 10'000'000;

bool is_stopped(RequestState& request) {
  if (request.context.is_interrupted && is_own(&request) && !request.interrupted) {
    if (const auto now = std::chrono::steady_clock::now(); now >= request.next_question) {
      request.next_question = now + std::chrono::milliseconds(10);
      request.interrupted = request.context.is_interrupted();
    }
  }
  return request.interrupted || request.context.stop.stop_requested();
}

// The machine may have more than this process is allowed, as under taskset or a batch scheduler.
unsigned usable_cpus() {
#ifdef __linux__
  if (cpu_set_t allowed; ::sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&allowed));
  }
#endif
  return std::thread::hardware_concurrency();
}

}  // namespace

std::uint64_t parse_memory_size(std::string_view text) {
  const std::string lower = lower_case(trim(text));
  std::string_view rest = lower;
  std::string digits(leading_digits(rest));
  rest.remove_prefix(digits.size());
  const std::string_view decimals = consume(rest, ".") ? leading_digits(rest) : "";
  rest = trim(rest.substr(decimals.size()));
  digits += decimals;

  const std::size_t prefix =
      rest.empty() ? std::string_view::npos : std::string_view("kmgt").find(rest[0]);
  const std::size_t thousands = prefix == std::string_view::npos ? 0 : prefix + 1;
  rest.remove_prefix(thousands == 0 ? 0 : 1);
  const double base = thousands != 0 && consume(rest, "i") ? 1024 : 1000;
  consume(rest, "b");

  std::uint64_t number = 0;
  const bool is_read =
      rest.empty() &&
      std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc{};
  const double bytes =
      static_cast<double>(number) * std::pow(base, thousands) / std::pow(10, decimals.size());
  if (!is_read || bytes < least_memory || bytes > 1e18) {
    throw InputError(
        formatted("'{}' is not a size of memory; write one such as 500M or 8G, and at least 10M",
                  excerpt(text)));
  }
  return static_cast<std::uint64_t>(bytes);
}

Request::Request(Context context) : state_(std::make_unique<RequestState>()) {
  if (context.memory.value_or(least_memory) < least_memory) {
    throw InputError("the memory must be at least 10 MB");
  }
  if (context.budget == 0U) {
    throw InputError("the budget must be at least 1");
  }
  state_->context = std::move(context);
  state_->outer = std::exchange(current_request, state_.get());
}

Request::~Request() { current_request = state_->outer; }

std::uint64_t Request::steps() const { return state_->steps; }

Reprieve::Reprieve() : ignored_(std::exchange(current_request, nullptr)) {}
Reprieve::~Reprieve() { current_request = ignored_; }

void check_cancelled() {
  for (RequestState* request = current_request; request != nullptr; request = request->outer) {
    if (is_stopped(*request) &&
        std::chrono::steady_clock::now() >= current_request->reprieved_until.load()) {
      throw Cancelled({.text = "the request was cancelled"});
    }
  }
  for (const SharedJob* job = current_job; job != nullptr; job = job->outer) {
    if (job->is_over) {
      throw Cancelled({.text = "the work is no longer needed"});
    }
  }
}

bool finishes_within(std::chrono::milliseconds time, const std::function<void()>& work) {
  const auto deadline = std::chrono::steady_clock::now() + time;
  Context context = with_threads(0);
  context.is_interrupted = [deadline] { return std::chrono::steady_clock::now() > deadline; };
  context.on_progress = {};
  try {
    const Request request(std::move(context));
    const RangeOfWork range;
    work();
    return true;
  } catch (const Cancelled&) {
    check_cancelled();
    return false;
  }
}

void reprieve_for(std::chrono::steady_clock::duration time) {
  if (current_request != nullptr) {
    current_request->reprieved_until = std::chrono::steady_clock::now() + time;
  }
}

bool can_be_cancelled() {
  for (const RequestState* request = current_request; request != nullptr;
       request = request->outer) {
    if (request->context.stop.stop_possible() || request->context.is_interrupted) {
      return true;
    }
  }
  return false;
}

void report_progress(Progress::Unit unit, std::uint64_t done, std::uint64_t total) {
  const RequestState* const request = current_request;
  if (is_own(request) && request->context.on_progress &&
      (unit != Progress::Unit::steps || !request->in_range)) {
    request->context.on_progress({unit, done, total});
  }
  check_cancelled();
}

void report_note(const Finding& note) {
  if (is_own(current_request) && current_request->context.on_note) {
    current_request->context.on_note(note);
  }
}

bool threads_are_chosen() {
  return current_request != nullptr && current_request->context.threads != 0;
}

unsigned allowed_threads(unsigned most_threads) {
  if (current_request != nullptr && !is_own(current_request)) {
    return 1;  // A helper's work is shared out already.
  }
  return std::clamp(threads_are_chosen() ? current_request->context.threads : usable_cpus(), 1U,
                    most_threads);
}

Context with_threads(unsigned threads) {
  Context context = current_request != nullptr ? current_request->context : Context();
  context.threads = threads != 0 ? threads : context.threads;
  return context;
}

RangeOfWork::RangeOfWork() {
  if (current_request != nullptr && !current_request->in_range) {
    marked_ = current_request;
    marked_->in_range = true;
  }
}

RangeOfWork::~RangeOfWork() {
  if (marked_ != nullptr) {
    marked_->in_range = false;
  }
}

}  // namespace cgtseq
