#include "support/shell.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "support/files.hpp"

namespace cgtseq::test {

namespace fs = std::filesystem;

Shell::Shell() {
  std::string name = fs::temp_directory_path() / "cgtseq-test-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) {
    throw std::runtime_error("cannot make " + name);
  }
  folder_ = name;
  fs::create_directory(folder_ / "work");
  fs::create_directory_symlink(project_path("data"), folder_ / "work/data");
  fs::create_directory_symlink(CGTSEQ_PROGRAM_DIR, folder_ / "bin");
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

Result Shell::run(const std::string& script) const {
  write("../script", script);
  const int status = std::system(
      fmt::format(
          "cd '{}/work' && PATH=$PWD/../bin:$PATH bash ../script </dev/null >../out 2>../err",
          folder_.string())
          .c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(folder_ / "out"),
          read_file(folder_ / "err")};
}

std::string Shell::out(const std::string& script) const {
  const Result result = run("set -o pipefail; " + script);
  EXPECT_EQ(result.exit, 0) << script << '\n' << result.out << result.err;
  return result.out;
}

void Shell::expect_refusal(const std::string& script, const std::string& cause) const {
  SCOPED_TRACE(script);
  const Result result = run(script);
  EXPECT_EQ(result.exit, 2);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, ::testing::HasSubstr(cause));
  EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
}

void Shell::write(const std::string& name, const std::string& contents) const {
  std::ofstream(folder_ / "work" / name, std::ios::binary) << contents;
}

bool Shell::has(const std::string& program) const { return run("command -v " + program).exit == 0; }

}  // namespace cgtseq::test
