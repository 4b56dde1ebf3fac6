#include "cgtseq/bfile/write/growing_file.hpp"

#include <algorithm>
#include <fstream>

#include "cgtseq/bfile/read/stated_range.hpp"
#include "cgtseq/output.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t most_unsaved = std::size_t{64} << 20;

std::uint64_t size_of(std::ifstream& file) {
  return file.seekg(0, std::ios::end) ? static_cast<std::uint64_t>(file.tellg()) : 0;
}

}  // namespace

GrowingFile::GrowingFile(std::string path, const Integer& first, std::string_view header)
    : path_(std::move(path)), first_(to_string(first, Form::decimal)) {
  std::ifstream file(path_, std::ios::binary);
  while (file.peek() == '#' && std::getline(file, header_.emplace_back())) {
    header_bytes_ += header_.back().size() + 1;
  }
  file.clear();
  bytes_ = size_of(file);
  const auto without_end = [this](std::string_view line) { return restated(line, {first_, ""}); };
  const std::vector<std::string> old = header_;
  while (!header.empty()) {
    if (const std::string_view line = take_line(header);
        std::ranges::count(old, without_end(line), without_end) == 0) {
      header_.emplace_back(line);
    }
  }
  saver_ = std::thread([this] { keep_saving(); });
}

GrowingFile::~GrowingFile() { stop(); }

void GrowingFile::add(std::string_view line) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return failure_ || unsaved_.size() < most_unsaved; });
  if (failure_) {
    std::rethrow_exception(failure_);
  }
  unsaved_ += line;
  if (unsaved_.size() == line.size() || unsaved_.size() >= most_unsaved) {
    changed_.notify_all();
  }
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

std::uint64_t GrowingFile::close() {
  stop();
  if (failure_) {
    std::rethrow_exception(failure_);
  }
  return bytes_;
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
      save(lines);
    } catch (...) {
      lock.lock();
      failure_ = std::current_exception();
      changed_.notify_all();
      return;
    }
    lock.lock();
    changed_.wait_for(lock, 9 * (std::chrono::steady_clock::now() - start),
                      [this] { return is_closing_ || unsaved_.size() >= most_unsaved; });
  }
}

void GrowingFile::save(std::string_view lines) {
  std::ifstream old(path_, std::ios::binary);
  if (size_of(old) != bytes_) {
    throw IoError(formatted("{} was changed by another program, so no more terms are added",
                            one_line(path_)));
  }
  const std::string_view last =
      leading_digits(lines.substr(lines.rfind('\n', lines.size() - 2) + 1));
  std::string header;
  for (const std::string& line : header_) {
    header += restated(line, {first_, std::string(last)}) + '\n';
  }
  OutputFile file(path_);
  file.write(header);
  old.seekg(static_cast<std::streamoff>(header_bytes_));
  std::string piece;
  for (std::uint64_t left = bytes_ - header_bytes_; left != 0; left -= piece.size()) {
    piece.resize(std::min<std::uint64_t>(left, 1 << 20));
    if (!old.read(piece.data(), std::ssize(piece))) {
      throw IoError::from_errno(formatted("cannot read {}", one_line(path_)));
    }
    file.write(piece);
  }
  file.write(lines);
  file.commit();
  bytes_ += header.size() + lines.size() - std::exchange(header_bytes_, header.size());
}

}  // namespace cgtseq
