#include "cgtseq/bfile/verify.hpp"

#include "cli/folders.hpp"
#include "cli/items.hpp"
#include "cli/reports.hpp"

namespace cgtseq::cli {
namespace {

std::vector<Report> verify_file(const std::string& path, const Definition* chosen,
                                const Arguments& arguments) try {
  FileSource source(path);
  ProgressBar bar("bytes");
  return verify(source, {chosen, sequence_in_name(path), arguments.budget()},
                execution_of(arguments, bar));
} catch (const IoError& error) {
  return {given_up(error)};
}

Exit run(const Arguments& arguments) {
  const Definition* const chosen =
      arguments.has("--sequence") ? &require_sequence(arguments.text("--sequence")) : nullptr;
  return report_on_files(
      arguments, "PATH", FolderFiles::bfiles_and_entries,
      [&](const std::string& path) { return verify_file(path, chosen, arguments); });
}

}  // namespace

Command verify_command() {
  return {
      "verify",
      "Check the terms in b-files or OEIS entries",
      {{"PATH", Holds::file, "A file, a folder of b-files and entries, or - for standard input", 1,
        Operand::many}},
      {{"--sequence", "SEQ", Holds::sequence, "The sequence, if the file's name does not give it"},
       format_flag({"text", "json"}),
       budget_flag(),
       threads_flag(),
       time_flag()},
      {"verify b106486.txt", "verify . --format json", "verify --sequence edges b106486.txt"},
      run};
}

}  // namespace cgtseq::cli
