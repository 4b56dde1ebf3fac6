#include "cgtseq/files/record_cache.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/budget.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t most_in_block = 1 << 16;

TableRecord heading_of(std::uint64_t search, std::span<const TableRecord> records) {
  std::uint64_t check = mix(mix(search, CGTSEQ_SOURCE_DIGEST), records.size());
  for (const auto [key, data] : records) {
    check = mix(check + mix(0, key), data);
  }
  return {records.size(), check};
}

}  // namespace

RecordCache::~RecordCache() {
  if (is_answered_) {
    remove();
  }
}

void RecordCache::remove() const { ::unlink(path_.c_str()); }

// Once a search has filled its table a few times, to fill it again is a small part of its work.
void RecordCache::append(std::uint64_t search, std::span<const TableRecord> records) {
  const std::lock_guard lock(mutex_);
  is_answered_ = false;
  if (std::exchange(owner_, search) != search) {
    remove();
    file_ = Descriptor(::open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    end_ = 0;
  }
  const std::uint64_t most_bytes = 2 * (Budget::bytes_left() + Budget::current().bytes_leased());
  const auto write = [this](std::span<const TableRecord> some, std::uint64_t offset) {
    return std::cmp_equal(
        ::pwrite(file_.number(), some.data(), some.size_bytes(), static_cast<off_t>(offset)),
        some.size_bytes());
  };
  while (!records.empty() && end_ < most_bytes) {
    const std::span block = records.first(std::min(records.size(), most_in_block));
    records = records.subspan(block.size());
    const TableRecord heading = heading_of(search, block);
    if (!write({&heading, 1}, end_) || !write(block, end_ + sizeof heading)) {
      // The disk is full, and the statements need the room more.
      remove();
      file_ = Descriptor();
      end_ = UINT64_MAX;
      return;
    }
    end_ += sizeof heading + block.size_bytes();
  }
}

void RecordCache::read(std::uint64_t search, const Journal::RecordReader& reader) {
  Descriptor file(::open(path_.c_str(), O_RDWR | O_NOFOLLOW | O_CLOEXEC));
  const auto fill = [&file](std::span<TableRecord> some, std::uint64_t offset) {
    return std::cmp_equal(
        ::pread(file.number(), some.data(), some.size_bytes(), static_cast<off_t>(offset)),
        some.size_bytes());
  };
  std::uint64_t end = 0;
  std::vector<TableRecord> block;
  for (TableRecord heading; fill({&heading, 1}, end) && heading.key <= most_in_block;) {
    check_cancelled();
    block.resize(static_cast<std::size_t>(heading.key));
    if (!fill(block, end + sizeof heading) || heading_of(search, block).data != heading.data) {
      break;
    }
    reader(block);
    end += (block.size() + 1) * sizeof heading;
  }
  const std::lock_guard lock(mutex_);
  if (end != 0 && !owner_) {
    owner_ = search;
    file_ = std::move(file);
    end_ = end;
  }
}

void RecordCache::note_answer(std::uint64_t search) {
  const std::lock_guard lock(mutex_);
  is_answered_ = is_answered_ || owner_ == search;
}

}  // namespace cgtseq
