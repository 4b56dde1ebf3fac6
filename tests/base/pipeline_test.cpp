#include "cgtseq/base/pipeline.hpp"

#include <numeric>
#include <vector>

#include "cgtseq/context.hpp"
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

}  // namespace
}  // namespace cgtseq::test
