#include "network.hpp"

#include <array>
#include <chrono>
#include <thread>

namespace cgtseq::mpi {
namespace {

// A process that is busy with other work takes no records. Past this backlog it is sent no more.
constexpr std::size_t most_waiting_bytes = std::size_t{64} << 20;

}  // namespace

Network::Network() {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
  if (provided < MPI_THREAD_SERIALIZED) {
    MPI_Finalize();
    throw IoError("this MPI cannot be called from threads; use one that can, such as Open MPI");
  }
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &count_);
  routes_.resize(count());
}

void Network::drop_delivered(Route& route) {
  while (!route.parcels.empty()) {
    int has_gone = 0;
    MPI_Test(&route.parcels.front().request, &has_gone, MPI_STATUS_IGNORE);
    if (has_gone == 0) {
      return;
    }
    route.bytes -= route.parcels.front().bytes->size();
    route.parcels.pop_front();
  }
}

void Network::post(int receiver, Tag tag, const std::shared_ptr<const std::string>& bytes) {
  Route& route = routes_[static_cast<std::size_t>(receiver)];
  drop_delivered(route);
  if (receiver == rank_ || (tag == records_tag && route.bytes > most_waiting_bytes)) {
    return;
  }
  route.bytes += bytes->size();
  MPI_Isend(bytes->data(), static_cast<int>(bytes->size()), MPI_BYTE, receiver, tag, MPI_COMM_WORLD,
            &route.parcels.emplace_back(bytes).request);
  ++sent_.messages;
  sent_.bytes += bytes->size();
}

void Network::send(std::span<const TableRecord> records) {
  const auto bytes = std::make_shared<const std::string>(
      reinterpret_cast<const char*>(records.data()), records.size_bytes());
  const std::lock_guard lock(mutex_);
  for (int receiver = 0; receiver < count_; ++receiver) {
    post(receiver, records_tag, bytes);
  }
}

void Network::send_lines(std::string_view lines) {
  const std::lock_guard lock(mutex_);
  post(0, lines_tag, std::make_shared<const std::string>(lines));
}

bool Network::receive(std::vector<TableRecord>& records) {
  const std::lock_guard lock(mutex_);
  while (true) {
    int has_come = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &has_come, &status);
    if (has_come == 0) {
      return false;
    }
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    const auto bytes = static_cast<std::size_t>(size);
    records.resize((bytes + sizeof(TableRecord) - 1) / sizeof(TableRecord));
    MPI_Recv(records.data(), size, MPI_BYTE, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    if (status.MPI_TAG == records_tag) {
      return true;
    }
    if (status.MPI_TAG == farewell_tag) {
      ++farewells_;
      has_leader_ended_ = has_leader_ended_ || status.MPI_SOURCE == 0;
    } else if (journal_ != nullptr) {
      journal_->append({reinterpret_cast<const char*>(records.data()), bytes});
    }
  }
}

bool Network::has_leader_ended() {
  const std::lock_guard lock(mutex_);
  int has_come = 0;
  MPI_Iprobe(0, farewell_tag, MPI_COMM_WORLD, &has_come, MPI_STATUS_IGNORE);
  return has_leader_ended_ || has_come != 0;
}

// Messages between two processes keep their order, so nothing follows a farewell.
Network::Totals Network::finish() {
  for (int receiver = 0; receiver < count_; ++receiver) {
    post(receiver, farewell_tag, std::make_shared<const std::string>());
  }
  for (std::vector<TableRecord> unwanted; farewells_ != count_ - 1;) {
    if (!receive(unwanted)) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
  for (Route& route : routes_) {
    for (Parcel& parcel : route.parcels) {
      MPI_Wait(&parcel.request, MPI_STATUS_IGNORE);
    }
  }
  const std::array own{steps(), sent_.messages, sent_.bytes};
  std::array<std::uint64_t, 3> all{};
  MPI_Reduce(own.data(), all.data(), 3, MPI_UINT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
  MPI_Finalize();
  return {all[0], all[1], all[2]};
}

}  // namespace cgtseq::mpi
