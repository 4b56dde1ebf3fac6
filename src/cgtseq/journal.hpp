// Lets a search for a winner or a nim-value outlive its process, and spread over several.
// docs/long-searches.md describes both. Give these objects to the Context of a Request.
#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/error.hpp"

namespace cgtseq {
class Relay;  // This is declared before the pragma, so that it is not exported.
}

#pragma GCC visibility push(default)
namespace cgtseq {

/// A position's fingerprint, and what is known of it. It means nothing to another build of cgtseq.
struct TableRecord {
  std::uint64_t key = 0;
  std::uint64_t data = 0;
};

/// Where searches write the results that were costly to prove. Any thread may call it.
class Journal {
 public:
  /// Is given a statement, and about how many steps it took to prove.
  using Reader = std::function<void(std::string_view statement, std::uint64_t steps)>;
  using RecordReader = std::function<void(std::span<const TableRecord>)>;

  Journal() = default;
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  virtual ~Journal() = default;

  /// Keeps these whole lines.
  virtual void append(std::string_view lines) = 0;
  /// The number of bytes that read() would go through.
  [[nodiscard]] virtual std::uint64_t size() const = 0;
  /// Passes on the statement of each line that is sound.
  virtual void read(const Reader& reader) = 0;

  /// A journal may also keep the cheap results of the search that this number stands for, until
  /// that search has its answer. They only save time.
  virtual void cache(std::uint64_t /*search*/, std::span<const TableRecord> /*records*/) {}
  virtual void read_cache(std::uint64_t /*search*/, const RecordReader& /*reader*/) {}
  virtual void note_answer(std::uint64_t /*search*/) {}
};

/// A journal in a file, which no other run can write while this lives. Lines are only ever added.
/// While a search is unfinished, its cache lies beside the file, with .cgtseq-cache after the name.
class StateFile final : public Journal {
 public:
  /// Makes the file if there is none. Throws IoError if it cannot be written or another run has it,
  /// and InputError if it is some other kind of file or is from a later release.
  explicit StateFile(const std::string& path);
  ~StateFile() override;

  /// Throws IoError if the write fails.
  void append(std::string_view lines) override;
  [[nodiscard]] std::uint64_t size() const override;
  /// The first call reports a note if some lines are damaged.
  void read(const Reader& reader) override;

  void cache(std::uint64_t search, std::span<const TableRecord> records) override;
  void read_cache(std::uint64_t search, const RecordReader& reader) override;
  void note_answer(std::uint64_t search) override;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The other processes that run the same calls as this one, with the same build of cgtseq. Their
/// searches then share the work. Its functions are called from one thread at a time. A message may
/// be late or lost without harm to any answer, but must not be altered.
class Peers {
 public:
  Peers() = default;
  Peers(const Peers&) = delete;
  Peers& operator=(const Peers&) = delete;
  virtual ~Peers() = default;

  /// The number of processes, this one included.
  [[nodiscard]] virtual unsigned count() const = 0;
  /// The number of this process, from 0.
  [[nodiscard]] virtual unsigned rank() const = 0;
  /// Sends the records to every other process, and does not wait for them.
  virtual void send(std::span<const TableRecord> records) = 0;
  /// Sets `records` to those of the next message, and returns false if none has come.
  virtual bool receive(std::vector<TableRecord>& records) = 0;

  /// The steps that the searches of this process have taken while they shared their work.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  friend class Relay;

  std::mutex mutex_;
  std::atomic<std::uint64_t> steps_ = 0;
  /// The latest answers to whole questions, and how many there have been in all.
  std::deque<TableRecord> answers_;
  std::uint64_t answer_count_ = 0;
};

}  // namespace cgtseq
#pragma GCC visibility pop
