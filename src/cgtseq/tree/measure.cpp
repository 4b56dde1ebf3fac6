#include "cgtseq/tree/measure.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/pipeline.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/tree/kernel.hpp"

namespace cgtseq {
namespace {

// Tree 0 is the only one with no set bit to weigh. It is a single leaf.
std::uint64_t or_bare_root(const Measure& measure, std::uint64_t weight) {
  return std::max(weight, measure.per_zero_option);
}

std::uint64_t measure_limbs(const Measure& measure, Limbs limbs) {
  return or_bare_root(measure, weigh(measure, std::as_bytes(limbs), 0));
}

class TreeMeasure {
 public:
  explicit TreeMeasure(const Measure& measure) : measure_(measure) {}

  Integer of(const Integer& n) {
    if (n.is_word()) {
      return measure_word(measure_, n.low_word());
    }
    if (is_small(n)) {
      return measure_limbs(measure_, std::array<mp_limb_t, 2>{n.low_word(), high_word(to_wide(n))});
    }
    if (!is_tower(n)) {
      return measure_limbs(measure_, Dense(n).limbs());
    }
    if (const auto found = known_.find(n); found != known_.end()) {
      return found->second;
    }
    descend();
    Integer total = measure_.per_bit * tower_options(n).size();
    for (const Option& option : tower_options(n)) {
      poll_cancelled();
      total = total + of(option.game);
    }
    return known_[n] = total;
  }

 private:
  const Measure& measure_;
  std::unordered_map<Integer, Integer> known_;
};

struct Stream {
  const Measure& measure;
  Source& source;

  std::uint64_t taken = 0;
  std::uint64_t total = 0;
};

class StreamWorker final : public Worker {
 public:
  explicit StreamWorker(Stream& stream) : stream_(stream) {}

  // A pipe is read in turn. A file is read by all threads at once, in long spans so that they
  // seldom wait for each other.
  bool take() override {
    size_ = is_pipe() ? stream_.source.read(buffer_)
                      : std::min<std::uint64_t>(64 * buffer_.size(),
                                                stream_.source.size() - stream_.taken);
    offset_ = std::exchange(stream_.taken, stream_.taken + size_);
    return size_ != 0;
  }

  void work() override {
    weight_ = 0;
    for (std::size_t done = 0; done < size_; done += buffer_.size()) {
      const std::size_t piece = std::min(buffer_.size(), size_ - done);
      if (!is_pipe() && stream_.source.read_at(offset_ + done, buffer_) != piece) {
        throw IoError("the file changed while it was read");
      }
      weight_ +=
          weigh(stream_.measure, std::as_bytes(std::span(buffer_).first(piece)), offset_ + done);
    }
  }

  void deliver() override {
    stream_.total += weight_;
    report_progress(Progress::Unit::bytes, offset_ + size_, stream_.source.size());
  }

 private:
  [[nodiscard]] bool is_pipe() const { return stream_.source.size() == 0; }

  // The system copies much faster into an aligned buffer.
  alignas(4096) std::array<char, 256 * kernel_block> buffer_{};
  Stream& stream_;
  std::size_t size_ = 0;
  std::uint64_t offset_ = 0;
  std::uint64_t weight_ = 0;
};

}  // namespace

std::uint64_t measure_word(const Measure& measure, std::uint64_t n) {
  return or_bare_root(measure, measure.of_word(n));
}

Integer measure_of(const Measure& measure, const Integer& n) {
  return n.is_word() ? measure_word(measure, n.low_word()) : TreeMeasure(measure).of(n);
}

Integer measure_of(const Measure& measure, Source& bytes) {
  Stream stream{measure, bytes};
  run_pipeline([&] { return std::make_unique<StreamWorker>(stream); });
  bytes.require_unchanged();
  if (stream.taken == 0) {
    throw InputError("the file is empty");
  }
  return or_bare_root(measure, stream.total);
}

std::uint64_t measure_mpz(const Measure& measure, const mpz_class& n) {
  if (n < 0) {
    detail::refuse_negative();
  }
  return measure_limbs(measure, limbs_of(n));
}

}  // namespace cgtseq
