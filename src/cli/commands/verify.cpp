#include "folders.hpp"
#include "operands.hpp"

namespace cgtseq::cli {
namespace {

Exit run_verify(const Arguments& arguments) {
  if (arguments.has("--offset") && !arguments.has("--sequence")) {
    throw InputError("--offset goes with --sequence");
  }
  const std::optional<Sequence> chosen = arguments.has("--sequence")
                                             ? std::optional(sequence_of(arguments, "--sequence"))
                                             : std::nullopt;
  return report_on_files(
      arguments, "PATH", FolderFiles::bfiles_and_entries,
      [&](const std::string& path) { return chosen ? verify(path, *chosen) : verify(path); });
}

}  // namespace

Command verify_command() {
  return {
      "verify",
      "Check the terms in b-files or OEIS entries",
      {{"PATH", Holds::file, "A file, a folder of b-files and entries, or - for standard input", 1,
        Operand::many}},
      {{"--sequence", "SEQ", Holds::sequence, "The sequence, if the file's name does not give it"},
       offset_flag(),
       rules_flag(),
       format_flag({"text", "json"}),
       budget_flag(),
       memory_flag(),
       state_flag(),
       threads_flag(),
       time_flag()},
      {"verify b106486.txt", "verify . --format json", "verify --sequence edges b106486.txt"},
      run_verify};
}

}  // namespace cgtseq::cli
