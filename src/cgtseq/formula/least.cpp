// least(F), whose term n is the smallest index at which F equals n. One scan finds those indices
// for a whole window of a million values.
#include <deque>
#include <mutex>

#include "cgtseq/formula/scan.hpp"
#include "cgtseq/formula/scanned.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/runtime/vectorized.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

constexpr std::uint64_t window_size = std::uint64_t{1} << 20;

struct Window {
  Window(Integer least_value, const std::shared_ptr<const Formula>& formula)
      : base(std::move(least_value)), scan(formula, formula->offset) {}

  Integer base;  // its least value, a multiple of the size
  Scan scan;
  Lease memory;
  std::vector<std::uint64_t> after;  // by value: the place after its first, or 0

  [[nodiscard]] bool has(std::uint64_t value) const {
    return value < after.size() && after[value] != 0;
  }
};

class Finder final : public Gatherer {
 public:
  explicit Finder(Window& window) : window_(window), end_(window.base + window_size) {}

  // A stretch may have been dropped, and then its values must be passed on again.
  void clear() override {
    for (const auto& [value, place] : found_) {
      met_[value] = false;
    }
    found_.clear();
  }

  void add(std::uint64_t place, const Values& values) override {
    if (const Signed& value = values.single.numerator; values.words.empty() &&
                                                       values.single.is_integer() &&
                                                       value >= window_.base && value < end_) {
      meet(value.magnitude().low_word() % window_size, place);
    }
    // As an unsigned number, a negative word is above every base, and so it falls outside the
    // window.
    const std::uint64_t base = window_.base.low_word();
    if (!has_news(values.words, base + first_missing_, window_size - first_missing_)) {
      return;
    }
    for (std::size_t i = 0; window_.base < bit(63) && i < values.words.size(); ++i) {
      if (const std::uint64_t value = static_cast<std::uint64_t>(values.words[i]) - base;
          value < window_size) {
        meet(value, place + i);
      }
    }
  }

  void merge(std::uint64_t /*begin*/, std::uint64_t /*end*/) override {
    for (const auto& [value, place] : found_) {
      if (!window_.has(value)) {
        window_.memory.grow_to(2 * (value + 1) * sizeof(std::uint64_t));
        window_.after.resize(std::max<std::size_t>(window_.after.size(), value + 1));
        window_.after[value] = place + 1;
      }
    }
    found_.clear();
    while (window_.has(first_missing_)) {
      ++first_missing_;
    }
  }

 private:
  // Late in a scan nearly every block has only values that are known, and one vector pass shows it.
  static bool has_news(std::span<const std::int64_t> words, std::uint64_t least,
                       std::uint64_t count) {
    return vectorized([=] {
             return std::ranges::count_if(words, [=](std::int64_t word) {
               return static_cast<std::uint64_t>(word) - least < count;
             });
           }) != 0;
  }

  // This thread's earlier stretches are merged before this one, so a value is passed on only once.
  void meet(std::uint64_t value, std::uint64_t place) {
    if (!met_[value]) {
      met_[value] = true;
      found_.emplace_back(value, place);
    }
  }

  Window& window_;
  Signed end_;
  std::uint64_t first_missing_ = 0;  // The window has every value below this.
  std::vector<bool> met_ = std::vector<bool>(window_size);
  std::vector<std::pair<std::uint64_t, std::uint64_t>> found_;
};

class LeastPlaces {
 public:
  explicit LeastPlaces(std::shared_ptr<const Formula> formula) : formula_(std::move(formula)) {}

  Integer of(const Integer& wanted) {
    const std::uint64_t value = wanted.low_word() % window_size;
    const std::shared_ptr<Window> held = window_at(wanted - value);
    Window& window = *held;
    const bool is_found = window.scan.extend([&] { return window.has(value); },
                                             [&] { return std::make_unique<Finder>(window); });
    const std::unique_lock lock = window.scan.lock_results();
    if (!is_found) {
      window.scan.refuse(formatted("'{}' is never {}", formula_->title, brief(wanted)));
    }
    return formula_->offset + window.after[value] - 1;
  }

 private:
  // A range is read first at its end and then in order, so it is enough to keep a few windows.
  std::shared_ptr<Window> window_at(const Integer& base) {
    constexpr std::size_t most_windows = 3;
    const std::lock_guard lock(mutex_);
    if (const auto found = std::ranges::find(windows_, base, &Window::base);
        found != windows_.end()) {
      return *found;
    }
    if (windows_.size() == most_windows) {
      windows_.pop_front();
    }
    return windows_.emplace_back(std::make_shared<Window>(base, formula_));
  }

  std::shared_ptr<const Formula> formula_;
  std::mutex mutex_;
  std::deque<std::shared_ptr<Window>> windows_;
};

class LeastTerms final : public Terms {
 public:
  explicit LeastTerms(std::shared_ptr<LeastPlaces> places) : places_(std::move(places)) {}
  Signed term(const Integer& n) override { return places_->of(n); }

 private:
  std::shared_ptr<LeastPlaces> places_;
};

}  // namespace

Definition least_places(const std::shared_ptr<const Formula>& formula) {
  const auto places = std::make_shared<LeastPlaces>(formula);
  return {.info = {"least", "", 0, "", ""},
          .make_terms = [places] { return std::make_unique<LeastTerms>(places); },
          .formula = formula};
}

}  // namespace cgtseq
