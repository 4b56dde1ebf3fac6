#include "cgtseq/lines/blocks.hpp"

#include <chrono>
#include <optional>

#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/pipeline.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

// A block stays in the level 2 cache between being rendered and being written.
constexpr std::size_t block_bytes = std::size_t{256} << 10;
// A short job takes smaller blocks, since each fresh page costs as much as thousands of lines.
constexpr std::uint64_t terms_of_short_job = 2'000'000;

using Clock = std::chrono::steady_clock;

struct Job {
  const Range& range;
  const std::function<void(std::string_view, const TextRenderer&)>& deliver;
  std::uint64_t taken = 0;
  std::atomic<std::uint64_t> delivered = 0;
  /// A block that is finished after a gap is lost if the work stops, so slow terms get short
  /// blocks.
  std::atomic<std::uint64_t> most_terms = UINT64_MAX;
  /// This is set if the request has been cancelled already. The job then goes on only while its
  /// terms come at once, and at most until this time.
  std::optional<Clock::time_point> deadline = std::nullopt;

  void extend_reprieve() const {
    if (deadline) {
      reprieve_for(
          std::min<Clock::duration>(*deadline - Clock::now(), std::chrono::milliseconds(30)));
    }
  }
};

class BlockWriter final : public Worker {
 public:
  BlockWriter(Job& job, std::unique_ptr<TextRenderer> renderer)
      : job_(job), renderer_(std::move(renderer)) {}

  bool take() override {
    const std::size_t piece = std::max<std::size_t>(renderer_->longest() + 3, 12);
    const std::size_t bytes = job_.taken < terms_of_short_job ? block_bytes / 4 : block_bytes;
    begin_ = job_.taken;
    end_ = job_.taken = std::min(
        job_.range.count, begin_ + 1 + std::min<std::uint64_t>(bytes / piece, job_.most_terms));
    return begin_ != end_;
  }

  void work() override {
    renderer_->start(job_.range.first + begin_, end_ - begin_);
    render(2 * block_bytes);
  }

  // If the terms are longer or slower than expected, the rest of the block is rendered here, in
  // turn, so that memory stays bounded and finished terms do not wait.
  void deliver() override {
    for (;; render(block_bytes)) {
      job_.deliver(text_, *renderer_);
      job_.delivered = end_ - renderer_->remaining();
      job_.extend_reprieve();
      if (renderer_->finished()) {
        break;
      }
      report_progress(Progress::Unit::terms, job_.delivered, job_.range.count);
    }
    report_progress(Progress::Unit::terms, end_, job_.range.count);
  }

 private:
  void render(std::size_t bytes) {
    constexpr std::chrono::duration<double> time_of_block(0.1);
    const std::uint64_t before = renderer_->remaining();
    const Clock::time_point start = Clock::now();
    text_ = renderer_->next(bytes, job_.delivered == end_ - before);
    const double share = time_of_block / (Clock::now() - start + std::chrono::microseconds(1));
    job_.most_terms =
        static_cast<std::uint64_t>(share * static_cast<double>(before - renderer_->remaining()));
  }

  Job& job_;
  std::unique_ptr<TextRenderer> renderer_;
  std::uint64_t begin_ = 0;
  std::uint64_t end_ = 0;
  std::string_view text_;
};

}  // namespace

void TextRenderer::start(const Integer& first, std::uint64_t count) {
  n_ = first;
  remaining_ = count;
  failure_ = nullptr;
}

std::string_view TextRenderer::next(std::size_t bytes, bool is_awaited) {
  if (failure_) {
    std::rethrow_exception(std::exchange(failure_, nullptr));
  }
  used_ = 0;
  buffer_.reserve(2 * bytes);  // pages cost nothing until touched, and growing would touch more
  try {
    for (SecondHand second; remaining_ != 0 && used_ < bytes;) {
      const std::size_t count = render(cursor_.run(n_, remaining_), bytes - used_);
      remaining_ -= count;
      n_ = n_ + count;
      if (is_awaited && second.has_moved()) {
        break;
      }
    }
  } catch (const std::exception&) {
    if (used_ == 0) {
      throw;
    }
    failure_ = std::current_exception();
  }
  return {buffer_.data(), used_};
}

char* TextRenderer::room_for(std::size_t bytes) {
  buffer_.resize(std::max(buffer_.size(), used_ + bytes));
  return buffer_.data() + used_;
}

void rethrow_after_term(const Error& stop, const Integer& n) {
  stop.rethrow_after(formatted("the terms up to n = {} are done", brief(n)), brief(n));
}

void write_blocks(const Range& range, Threads threads, const std::function<void()>& try_end,
                  const std::function<std::unique_ptr<TextRenderer>()>& make_renderer,
                  const std::function<void(std::string_view, const TextRenderer&)>& deliver) {
  Job job{range, deliver};
  std::optional<Error> stop;
  const Clock::time_point start = Clock::now();
  try {
    try_end();
  } catch (const Cancelled& cancelled) {
    // Reading what has been found never takes longer than finding it did.
    stop = cancelled;
    job.deadline =
        Clock::now() + std::min<Clock::duration>(Clock::now() - start, std::chrono::seconds(1));
    job.extend_reprieve();
  }
  try {
    run_pipeline([&] { return std::make_unique<BlockWriter>(job, make_renderer()); }, threads);
  } catch (const IoError&) {
    throw;
  } catch (const Error& error) {
    stop = stop.value_or(error);
  }
  if (!stop) {
    return;
  }
  reprieve_for({});
  if (job.delivered == 0) {
    stop->rethrow(stop->what());
  }
  rethrow_after_term(*stop, range.first + (job.delivered - 1));
}

}  // namespace cgtseq
