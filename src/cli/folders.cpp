#include "folders.hpp"

#include <algorithm>
#include <filesystem>

#include "cgtseq/input.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "reports.hpp"

namespace cgtseq::cli {
namespace {

namespace fs = std::filesystem;

bool is_wanted(const fs::path& path, FolderFiles wanted) {
  const std::string name = lower_case(path.filename().string());
  const bool is_numbered = all_digits(name.substr(1, 6));
  const bool is_entry =
      name.ends_with(".seq") || (name.starts_with('a') && is_numbered && name.find(".json") == 7);
  return (name.starts_with('b') && is_numbered && name.ends_with(".txt")) ||
         (is_entry && wanted == FolderFiles::bfiles_and_entries);
}

std::vector<std::string> files_in(const std::string& folder, FolderFiles wanted) {
  std::vector<std::string> files;
  std::vector<std::string> passed_over;  // though they are named for a sequence
  std::error_code error;
  for (fs::recursive_directory_iterator at(folder, error); !error && at != end(at);
       at.increment(error)) {
    if (is_folder(at->path())) {
      continue;
    }
    if (is_wanted(at->path(), wanted)) {
      files.push_back(at->path());
    } else if (!sequence_in_name(at->path().string()).empty()) {
      passed_over.push_back(at->path());
    }
  }
  if (error) {
    throw IoError("cannot read the folder: " + error.message());
  }
  if (files.empty()) {
    throw InputError(
        formatted("the folder holds no b-file, that is, no name such as b106486.txt{}",
                  wanted == FolderFiles::bfiles ? "" : ", and no entry, such as A106486.seq"));
  }
  if (!passed_over.empty()) {
    complain(formatted("note: passed over {} not named as b-files are, such as {}",
                       counted(passed_over.size(), "file"),
                       one_line(std::ranges::min(passed_over))));
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return path != "-" && fs::is_directory(path, ignored);
}

Exit report_on_files(const Arguments& arguments, std::string_view operand, FolderFiles wanted,
                     const std::function<std::vector<Report>(const std::string& path)>& examine) {
  Exit exit = Exit::done;
  for (const std::string& path : arguments.all(operand)) {
    std::vector<std::string> files;
    try {
      files = is_folder(path) ? files_in(path, wanted) : std::vector{path};
    } catch (const Error& error) {
      Report report;
      report.status = Status::unusable;
      report.findings = {error.finding()};
      exit = print_report(arguments, path, report, print_line);
    }
    for (const std::string& file : files) {
      for (const Report& report : examine(file)) {
        exit = std::max(exit, print_report(arguments, file, report, print_line));
      }
    }
  }
  return exit;
}

}  // namespace cgtseq::cli
