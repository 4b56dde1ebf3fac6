// The messages between the processes of cgtseq-mpi. None waits for another until the end.
#pragma once

#include <mpi.h>

#include <deque>
#include <memory>
#include <mutex>
#include <string>

#include "cgtseq/journal.hpp"

namespace cgtseq::mpi {

/// MPI runs while this lives. If a call of MPI fails, or a process dies, MPI ends the whole job.
class Network final : public Peers {
 public:
  struct Totals {
    std::uint64_t steps = 0;
    std::uint64_t messages = 0;
    std::uint64_t bytes = 0;
  };

  Network();

  /// The leader is the one process that prints, and that writes files.
  [[nodiscard]] bool is_leader() const { return rank_ == 0; }
  [[nodiscard]] unsigned count() const override { return static_cast<unsigned>(count_); }
  [[nodiscard]] unsigned rank() const override { return static_cast<unsigned>(rank_); }

  void send(std::span<const TableRecord> records) override;
  bool receive(std::vector<TableRecord>& records) override;

  /// Sends lines of the state to the leader, who adds them to this journal.
  void send_lines(std::string_view lines);
  void keep_lines_in(Journal* journal) { journal_ = journal; }

  /// Whether the leader has ended, so that no more work is needed.
  [[nodiscard]] bool has_leader_ended();
  /// Waits until every process has called this, and ends MPI. Only the leader gets the totals.
  Totals finish();

 private:
  enum Tag : std::uint8_t { records_tag, lines_tag, farewell_tag };

  /// A message is kept until it has gone. Its copies for several processes share their bytes.
  struct Parcel {
    std::shared_ptr<const std::string> bytes;
    MPI_Request request = MPI_REQUEST_NULL;
  };
  struct Route {
    std::deque<Parcel> parcels;
    std::size_t bytes = 0;
  };

  void post(int receiver, Tag tag, const std::shared_ptr<const std::string>& bytes);
  static void drop_delivered(Route& route);

  std::mutex mutex_;
  int rank_ = 0;
  int count_ = 1;
  std::vector<Route> routes_;
  Journal* journal_ = nullptr;
  int farewells_ = 0;
  bool has_leader_ended_ = false;
  Totals sent_;
};

}  // namespace cgtseq::mpi
