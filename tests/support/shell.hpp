#pragma once

#include <filesystem>
#include <string>

namespace cgtseq::test {

struct Result {
  int exit = 0;
  std::string out;
  std::string err;
};

/// Runs bash in a scratch folder of its own, with the built cgtseq on the PATH and a link to data.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  [[nodiscard]] Result run(const std::string& script) const;
  /// Standard output. The test fails unless the script exits 0.
  [[nodiscard]] std::string out(const std::string& script) const;
  /// The test fails unless the script exits 2, with no result and one line that holds the cause.
  void expect_refusal(const std::string& script, const std::string& cause) const;
  void write(const std::string& name, const std::string& contents) const;
  [[nodiscard]] bool has(const std::string& program) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace cgtseq::test
