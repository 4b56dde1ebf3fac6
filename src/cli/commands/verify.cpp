#include "cgtseq/bfile/verify.hpp"

#include <algorithm>
#include <filesystem>

#include "cgtseq/base/text.hpp"
#include "cli/items.hpp"
#include "cli/reports.hpp"

namespace cgtseq::cli {
namespace {

namespace fs = std::filesystem;

bool is_bfile_name(const fs::path& path) {
  const std::string name = lower_case(path.filename().string());
  return name.starts_with('b') && name.ends_with(".txt") && all_digits(name.substr(1, 6));
}

std::vector<std::string> files_at(const std::string& path) {
  std::error_code error;
  if (path == "-" || !fs::is_directory(path, error)) {
    return {path};
  }
  std::vector<std::string> files;
  for (fs::recursive_directory_iterator at(path, error); !error && at != end(at);
       at.increment(error)) {
    if (std::error_code ignored; is_bfile_name(at->path()) && !at->is_directory(ignored)) {
      files.push_back(at->path());
    }
  }
  if (error) {
    throw IoError("cannot read the folder: " + error.message());
  }
  if (files.empty()) {
    throw InputError("the folder holds no b-file, that is, no name such as b106486.txt");
  }
  std::ranges::sort(files);
  return files;
}

std::vector<Report> verify_file(const std::string& path, const Definition* chosen,
                                const Arguments& arguments) try {
  FileSource source(path);
  ProgressBar bar("bytes");
  return verify(source, {chosen, sequence_in_name(path)}, execution_of(arguments, bar));
} catch (const IoError& error) {
  return {unusable(error.what())};
}

Exit run(const Arguments& arguments) {
  const Definition* const chosen =
      arguments.has("--sequence") ? &require_sequence(arguments.text("--sequence")) : nullptr;
  Exit exit = Exit::done;
  for (const std::string& path : arguments.all("PATH")) {
    std::vector<std::string> files;
    try {
      files = files_at(path);
    } catch (const Error& error) {
      exit = print_report(arguments, path, unusable(error.what()));
    }
    for (const std::string& file : files) {
      for (const Report& report : verify_file(file, chosen, arguments)) {
        exit = std::max(exit, print_report(arguments, file, report));
      }
    }
  }
  return exit;
}

}  // namespace

Command verify_command() {
  return {
      "verify",
      "Check the terms in b-files or OEIS entries",
      {{"PATH", Holds::file, "A file, a folder of b-files, or - for standard input", 1,
        Operand::many}},
      {{"--sequence", "SEQ", Holds::sequence, "The sequence, if the file's name does not give it"},
       format_flag({"text", "json"}),
       threads_flag(),
       time_flag()},
      {"verify b106486.txt", "verify . --format json", "verify --sequence edges b106486.txt"},
      run};
}

}  // namespace cgtseq::cli
