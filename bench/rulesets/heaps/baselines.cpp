// Usage: cgtseq_heap_baseline plain|rare|KERNEL RULE LAST
// Prints the nim-values of heaps 0..LAST, one a line, by the plain mex or by the scalar rare-value
// method. The second is for a rule in which only the last digit has moves. A kernel, such as AVX2,
// stands for the library on one thread of a CPU that has no wider vectors.
#include <array>
#include <bit>
#include <cstdio>
#include <string>

#include "cgtseq/context.hpp"
#include "cgtseq/formula/heap_rule.hpp"
#include "cgtseq/rulesets/heaps/solver.hpp"
#include "support/plain_heaps.hpp"

namespace cgtseq::bench {
namespace {

bool is_common(unsigned value, unsigned mask) { return __builtin_parity(value & mask) != 0; }

class RareValues {
 public:
  RareValues(const plain::HeapGame& game, std::size_t count)
      : game_(game), values_(plain::nim_values(game, std::min(count, first_heap))) {
    for (values_.reserve(count); values_.size() < count;) {
      if (std::has_single_bit(values_.size())) {
        choose_mask();
      }
      append(next_value());
    }
  }

  [[nodiscard]] const plain::NimValues& values() const { return values_; }

 private:
  static constexpr std::size_t first_heap = 4096;
  static constexpr unsigned bound = 1024;  // above the values of the games that are measured

  struct Rare {
    std::uint32_t heap;
    unsigned value;
  };

  void choose_mask() {
    std::vector<std::size_t> heaps(bound);
    for (const unsigned value : values_) {
      ++heaps.at(value);
    }
    std::size_t most = 0;
    for (unsigned mask = 1; mask < bound; ++mask) {
      std::size_t common = 0;
      for (unsigned value = 0; value < bound; ++value) {
        common += is_common(value, mask) ? heaps[value] : 0;
      }
      mask_ = common > most ? mask : mask_;
      most = std::max(most, common);
    }
    rare_.clear();
    for (std::uint32_t heap = 1; heap < values_.size(); ++heap) {
      list_if_rare(heap);
    }
  }

  void list_if_rare(std::uint32_t heap) {
    if (!is_common(values_[heap], mask_)) {
      rare_.push_back({heap, values_[heap]});
    }
  }

  void append(unsigned value) {
    values_.push_back(static_cast<std::uint16_t>(value));
    list_if_rare(static_cast<std::uint32_t>(values_.size() - 1));
  }

  [[nodiscard]] unsigned next_value() const {
    const std::uint16_t* const value = values_.data();
    const std::size_t total = values_.size() + 1 - game_.digits.size();
    const std::size_t end = (total + (game_.is_grundy ? 1 : 2)) / 2;
    std::array<bool, bound> seen{};
    seen[value[total]] = (game_.digits.back() & 2) != 0;
    const bool had_zero = seen[0];
    for (const Rare& rare : rare_) {
      if (rare.heap < total) {
        seen[rare.value ^ value[total - rare.heap]] = true;
      }
    }
    seen[0] = had_zero;  // Grundy's equal split may have given it.
    unsigned candidate = 0;
    unsigned missing = 0;
    for (; seen.at(candidate) || !is_common(candidate, mask_); ++candidate) {
      missing += seen[candidate] ? 0 : 1;
    }
    std::fill(seen.begin() + candidate, seen.end(), true);
    for (std::size_t a = 1; a < end && missing != 0; ++a) {
      if (bool& option = seen[value[a] ^ value[total - a]]; !option) {
        option = true;
        --missing;
      }
    }
    return std::min(candidate,
                    static_cast<unsigned>(std::ranges::find(seen, false) - seen.begin()));
  }

  const plain::HeapGame& game_;
  plain::NimValues values_;
  unsigned mask_ = 1;
  std::vector<Rare> rare_;
};

plain::NimValues values_by(const std::string& method, const std::string& rule, std::size_t count) {
  const plain::HeapGame game(rule);
  if (method == "plain" || method == "rare") {
    return method == "plain" ? plain::nim_values(game, count) : RareValues(game, count).values();
  }
  const auto kernel = std::ranges::find(heap_kernels(), method, &HeapKernel::name);
  if (kernel == heap_kernels().end()) {
    throw InputError("this CPU has no such kernel");
  }
  const Request request({.threads = 1});
  const std::unique_ptr<HeapSolver> solver = solver_for(heap_rule_named(rule), *kernel);
  solver->extend(count, UINT64_MAX, [] {});
  plain::NimValues values(count);
  for (std::size_t heap = 0; heap < count; ++heap) {
    values[heap] = static_cast<std::uint16_t>(solver->value(heap));
  }
  return values;
}

}  // namespace
}  // namespace cgtseq::bench

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const std::size_t count = std::stoul(words.at(2)) + 1;
  std::string lines;
  for (const unsigned value : cgtseq::bench::values_by(words.at(0), words.at(1), count)) {
    lines.append(std::to_string(value)).push_back('\n');
  }
  return std::fputs(lines.c_str(), stdout) < 0 ? 1 : 0;
} catch (const std::exception&) {
  return 2;
}
