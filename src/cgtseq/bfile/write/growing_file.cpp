#include "cgtseq/bfile/write/growing_file.hpp"

#include <utility>

namespace cgtseq {
namespace {

constexpr std::size_t most_unsaved = std::size_t{64} << 20;

}  // namespace

bool GrowingFile::add(std::string_view line) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return failure_ || unsaved_.size() < most_unsaved; });
  unsaved_ += line;
  if (unsaved_.size() == line.size() || unsaved_.size() >= most_unsaved) {
    changed_.notify_all();
  }
  return !failure_;
}

void GrowingFile::stop() {
  if (saver_.joinable()) {
    {
      const std::lock_guard lock(mutex_);
      is_closing_ = true;
    }
    changed_.notify_all();
    saver_.join();
  }
}

void GrowingFile::close() {
  stop();
  if (failure_) {
    std::rethrow_exception(failure_);
  }
}

// It rests between saves, so that they take at most a tenth of the time.
void GrowingFile::keep_saving() {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, [this] { return is_closing_ || !unsaved_.empty(); }),
         !unsaved_.empty()) {
    const std::string lines = std::exchange(unsaved_, {});
    changed_.notify_all();
    const auto start = std::chrono::steady_clock::now();
    lock.unlock();
    try {
      file_.save(lines);
    } catch (...) {
      lock.lock();
      unsaved_.insert(0, lines);
      failure_ = std::current_exception();
      changed_.notify_all();
      return;
    }
    lock.lock();
    changed_.wait_for(lock, 9 * (std::chrono::steady_clock::now() - start),
                      [this] { return is_closing_ || unsaved_.size() >= most_unsaved; });
  }
}

}  // namespace cgtseq
