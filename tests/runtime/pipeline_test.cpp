#include "cgtseq/runtime/pipeline.hpp"

#include <numeric>
#include <vector>

#include "cgtseq/runtime/request.hpp"
#include "support/expect.hpp"

namespace cgtseq::test {
namespace {

struct Job {
  int blocks = 0;
  int failing = -1;
  int taken = 0;
  std::vector<int> delivered{};
};

class Counter final : public Worker {
 public:
  explicit Counter(Job& job) : job_(job) {}
  bool take() override { return (block_ = job_.taken++) < job_.blocks; }
  void work() override {
    if (block_ == job_.failing) {
      throw InputError("this block fails");
    }
  }
  void deliver() override { job_.delivered.push_back(block_); }

 private:
  Job& job_;
  int block_ = 0;
};

void run(unsigned threads, Job& job) {
  const Request request({.threads = threads});
  run_pipeline([&] { return std::make_unique<Counter>(job); });
}

std::vector<int> first_blocks(int count) {
  std::vector<int> blocks(static_cast<std::size_t>(count));
  std::iota(blocks.begin(), blocks.end(), 0);
  return blocks;
}

TEST(PipelineThreads, DeliverInOrder) {
  for (const unsigned threads : {0U, 1U, 2U, 7U, 1000U}) {
    for (const int blocks : {0, 1, 2, 300}) {
      Job job{blocks};
      run(threads, job);
      EXPECT_EQ(job.delivered, first_blocks(blocks));
    }
  }
}

TEST(PipelineThreads, DeliverJustTheBlocksBeforeAFailure) {
  for (const unsigned threads : {1U, 2U, 7U}) {
    for (const int failing : {0, 1, 150}) {
      Job job{300, failing};
      EXPECT_REFUSED(run(threads, job), InputError, "this block fails");
      EXPECT_EQ(job.delivered, first_blocks(failing));
    }
  }
}

// A helper stays in its block until it is cancelled, and the first thread has nothing left to do.
class Stuck final : public Worker {
 public:
  Stuck(std::atomic<bool>& is_stuck, bool in_taking) : is_stuck_(is_stuck), in_taking_(in_taking) {}
  bool take() override {
    stick_if(in_taking_);
    return !is_stuck_;
  }
  void work() override { stick_if(!in_taking_); }
  void deliver() override {}

 private:
  void stick_if(bool here) {
    while (here && std::this_thread::get_id() != first_thread_) {
      is_stuck_ = true;
      check_cancelled();
    }
  }

  std::atomic<bool>& is_stuck_;
  bool in_taking_;
  std::thread::id first_thread_ = std::this_thread::get_id();
};

TEST(PipelineThreads, AreInterruptedWhileTheFirstOnlyWaits) {
  for (const bool in_taking : {false, true}) {
    std::atomic<bool> is_stuck = false;
    int questions = 0;
    const Request request(
        {.threads = 2, .is_interrupted = [&] { return is_stuck && ++questions == 3; }});
    EXPECT_THROW(run_pipeline([&] { return std::make_unique<Stuck>(is_stuck, in_taking); }),
                 Cancelled);
  }
}

}  // namespace
}  // namespace cgtseq::test
