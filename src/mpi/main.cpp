// cgtseq-mpi runs the same command in every process, and their searches share what they find. Only
// the leader's output and files count. The others work until it has ended.
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "cgtseq/input.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "network.hpp"
#include "program.hpp"
#include "signals.hpp"

namespace cgtseq::mpi {
namespace {

namespace fs = std::filesystem;

class Leader final : public cli::Equipment {
 public:
  explicit Leader(Network& network) : network_(network) {}
  ~Leader() override { network_.keep_lines_in(nullptr); }

  void equip(cli::Arguments& arguments, Context& context) override {
    Equipment::equip(arguments, context);
    context.peers = &network_;
    network_.keep_lines_in(context.journal);
    reports_time = arguments.has("--time");
  }

  bool reports_time = false;

 private:
  Network& network_;
};

/// Its journal passes lines on to the leader, who in turn sends it the facts of the state file.
class Helper final : public cli::Equipment, Journal {
 public:
  explicit Helper(Network& network) : network_(network) {}
  ~Helper() override {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
  }

  void equip(cli::Arguments& arguments, Context& context) override {
    context.peers = &network_;
    context.journal = arguments.has("--state") ? static_cast<Journal*>(this) : nullptr;
    context.is_interrupted = [this] {
      return cli::is_interrupted() || network_.has_leader_ended();
    };
    const fs::path output = arguments.text("--output");
    arguments.values.erase("--output");
    if (arguments.has("--extend")) {
      arguments.values["--output"] = {copy_of(output)};
    }
  }

 private:
  void append(std::string_view lines) override { network_.send_lines(lines); }
  [[nodiscard]] std::uint64_t size() const override { return 0; }
  void read(const Reader& /*reader*/) override {}

  // A helper extends a copy of the b-file, so that it comes to the same terms as the leader.
  std::string copy_of(const fs::path& bfile) {
    std::string folder = fs::temp_directory_path() / "cgtseq-XXXXXX";
    if (::mkdtemp(folder.data()) == nullptr) {
      throw IoError::from_errno("cannot make a temporary folder");
    }
    folder_ = folder;
    std::error_code is_missing;
    fs::copy_file(bfile, folder_ / bfile.filename(), is_missing);
    return folder_ / bfile.filename();
  }

  Network& network_;
  fs::path folder_;
};

int lead(Network& network, std::span<char*> words) {
  bool reports_time = false;
  int code = 0;
  {
    Leader leader(network);
    code = cli::run_program(words, leader);
    reports_time = leader.reports_time;
  }
  cli::end_if_interrupted();
  if (const auto [steps, messages, bytes] = network.finish(); reports_time) {
    cli::complain(formatted("the job took {} steps, and sent {} bytes in {} messages", steps, bytes,
                            messages));
  }
  return code;
}

int help(Network& network, std::span<char*> words) {
  if (std::freopen("/dev/null", "w", stdout) != nullptr &&
      std::freopen("/dev/null", "w", stderr) != nullptr) {
    Helper helper(network);
    static_cast<void>(cli::run_program(words, helper));
  }
  cli::end_if_interrupted();
  network.finish();
  return 0;
}

}  // namespace
}  // namespace cgtseq::mpi

int main(int argc, char** argv) try {
  cgtseq::mpi::Network network;
  const std::span words(argv + 1, argv + argc);
  return network.is_leader() ? cgtseq::mpi::lead(network, words)
                             : cgtseq::mpi::help(network, words);
} catch (const std::exception& error) {
  cgtseq::cli::complain(error.what());
  return static_cast<int>(cgtseq::cli::Exit::trouble);
}
