#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <optional>

#include "cgtseq/files/locked_file.hpp"
#include "cgtseq/files/record_cache.hpp"
#include "cgtseq/files/state_lines.hpp"
#include "cgtseq/journal.hpp"
#include "cgtseq/runtime/bits.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::string_view state_heading = "# cgtseq state, version ";
constexpr std::string_view state_version = "1";

using HashDigits = std::array<char, 16>;

HashDigits digits_of_hash(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const char c : text) {
    hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
  }
  HashDigits digits{};
  for (char& digit : digits) {
    hash = std::rotl(hash, 4);
    digit = "0123456789abcdef"[hash % 16];
  }
  return digits;
}

struct Unsealed {
  std::string_view statement;
  std::uint64_t steps;
};

std::optional<Unsealed> unsealed(std::string_view line) {
  const std::size_t check_size = HashDigits().size();
  const std::size_t bracket = line.rfind(" [");
  if (bracket == std::string_view::npos || line.size() < bracket + check_size + 5 ||
      !line.ends_with(']')) {
    return std::nullopt;
  }
  const std::string_view checked = line.substr(0, line.size() - check_size - 1);
  std::string_view seal = checked.substr(bracket + 2);
  const std::uint64_t work = take_count(seal).value_or(64);
  if (work >= 64 ||
      !std::ranges::equal(digits_of_hash(checked), line.substr(checked.size(), check_size))) {
    return std::nullopt;
  }
  return Unsealed{line.substr(0, bracket), bit(work)};
}

}  // namespace

void append_hash(std::string_view text, std::string& to) {
  const HashDigits digits = digits_of_hash(text);
  to.append(digits.data(), digits.size());
}

void seal_line(std::string& lines, std::size_t start, std::uint64_t steps) {
  lines.append(" [").append(std::to_string(width_in_bits(steps / 2))).push_back(' ');
  append_hash(std::string_view(lines).substr(start), lines);
  lines += "]\n";
}

struct StateFile::State {
  using Clock = std::chrono::steady_clock;

  std::string path;
  Descriptor file;
  RecordCache cache{std::filesystem::absolute(path).string() + ".cgtseq-cache"};
  std::atomic<std::uint64_t> size = 0;
  std::atomic<bool> has_been_read = false;
  std::mutex writing = {};
  /// Whether the last line lacks its end, as after a crash or a failed write.
  bool is_line_open = false;
  Clock::time_point synced_at = Clock::now();

  [[nodiscard]] std::string bytes_at(std::uint64_t offset, std::size_t most) const {
    std::string bytes(most, '\0');
    const ssize_t got = ::pread(file.number(), bytes.data(), most, static_cast<off_t>(offset));
    if (got < 0) {
      throw IoError::from_errno("cannot read " + one_line(path));
    }
    bytes.resize(static_cast<std::size_t>(got));
    return bytes;
  }

  // Passes on the lines in the first bytes, without their blanks.
  void for_each_line(std::uint64_t end, const std::function<void(std::string_view)>& take) const {
    for (std::uint64_t offset = 0; offset < end;) {
      check_cancelled();
      const std::string piece =
          bytes_at(offset, std::min<std::uint64_t>(end - offset, longest_state_line));
      std::string_view rest = piece;
      if (const std::size_t last = rest.find_last_of("\r\n");
          offset + rest.size() < end && last != std::string_view::npos) {
        rest = rest.substr(0, last + 1);
      }
      offset = rest.empty() ? end : offset + rest.size();
      while (!rest.empty()) {
        std::string_view line = take_line(rest);
        consume(line, byte_order_mark);
        take(trim(line));
      }
    }
  }

  // A file whose heading is damaged is still known by its other lines.
  void require_own_kind() const {
    bool is_own = false;
    bool is_blank = true;
    for_each_line(std::min<std::uint64_t>(size, longest_state_line), [&](std::string_view line) {
      const bool is_heading = is_blank && consume(line, state_heading);
      if (is_heading && all_digits(line) && line != state_version) {
        throw InputError(formatted("{} is a state file of version {}, which needs a later cgtseq",
                                   one_line(path), excerpt(line)));
      }
      is_own = is_own || is_heading || unsealed(line);
      is_blank = is_blank && !is_heading && state_heading.starts_with(line);
    });
    if (!is_own && !is_blank) {
      require_plain_text(bytes_at(0, 1024));
      throw InputError(
          formatted("{} is not a state file of cgtseq, and is left as it is; give the "
                    "state another name",
                    one_line(path)));
    }
  }

  void write(std::string_view text) {
    while (!text.empty()) {
      const ssize_t written = ::write(file.number(), text.data(), text.size());
      if (written > 0) {
        const auto count = static_cast<std::size_t>(written);
        is_line_open = text[count - 1] != '\n';
        size += count;
        text.remove_prefix(count);
      } else if (errno != EINTR) {
        throw IoError::from_errno("cannot write " + one_line(path));
      }
    }
  }
};

StateFile::StateFile(const std::string& path)
    : state_(new State{
          path, Descriptor(::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666))}) {
  // A search that has just been killed keeps its lock until its memory has been freed.
  lock_alone(state_->file, path, std::chrono::seconds(2));
  struct stat status{};
  if (::fstat(state_->file.number(), &status) != 0 || !S_ISREG(status.st_mode)) {
    throw InputError(formatted("the state must be a regular file, and {} is not", one_line(path)));
  }
  state_->size = static_cast<std::uint64_t>(status.st_size);
  if (size() == 0) {
    state_->cache.remove();
    append(formatted("{}{}\n", state_heading, state_version));
  } else {
    state_->require_own_kind();
    state_->is_line_open = state_->bytes_at(size() - 1, 1) != "\n";
  }
}

StateFile::~StateFile() = default;

// What has been written survives the death of the process. The rare sync is for that of the
// machine.
void StateFile::append(std::string_view lines) {
  const std::lock_guard lock(state_->writing);
  if (state_->is_line_open) {
    state_->write("\n");
  }
  state_->write(lines);
  if (const auto now = State::Clock::now(); now - state_->synced_at > std::chrono::minutes(1)) {
    state_->synced_at = now;
    if (::fsync(state_->file.number()) != 0) {
      throw IoError::from_errno("cannot write " + one_line(state_->path));
    }
  }
}

void StateFile::cache(std::uint64_t search, std::span<const TableRecord> records) {
  state_->cache.append(search, records);
}
void StateFile::read_cache(std::uint64_t search, const RecordReader& reader) {
  state_->cache.read(search, reader);
}
void StateFile::note_answer(std::uint64_t search) { state_->cache.note_answer(search); }

std::uint64_t StateFile::size() const { return state_->size; }

void StateFile::read(const Reader& reader) {
  std::unique_lock lock(state_->writing);
  const std::uint64_t end = size();
  lock.unlock();
  std::uint64_t damaged = 0;
  state_->for_each_line(end, [&](std::string_view line) {
    if (const std::optional<Unsealed> sound = unsealed(line)) {
      reader(sound->statement, sound->steps);
    } else if (!line.empty() && !line.starts_with('#')) {
      ++damaged;
    }
  });
  if (!state_->has_been_read.exchange(true) && damaged != 0) {
    report_note({.text = formatted("{}: {} passed over; any such work is done again",
                                   one_line(state_->path), counted(damaged, "damaged line"))});
  }
}

}  // namespace cgtseq
