#include "output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <exception>
#include <filesystem>
#include <utility>
#include <vector>

#include "cgtseq/bfile.hpp"
#include "cgtseq/input.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "signals.hpp"

namespace cgtseq::cli {
namespace {

bool same_file(int a, int b) {
  struct stat first{};
  struct stat second{};
  return ::fstat(a, &first) == 0 && ::fstat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

}  // namespace

Output::Output(const std::string& path) {
  if (path.empty() || path == "-") {
    return;
  }
  open_with_signals_handled(file_, path);
  if (!file_ || file_->kind() != OutputFile::Kind::stream) {
    return;
  }
  if (same_file(file_->descriptor(), STDOUT_FILENO)) {
    file_.reset();
  } else if (same_file(file_->descriptor(), STDERR_FILENO)) {
    is_standard_error_ = true;
    send_remarks_to(STDOUT_FILENO);
  }
}

// Remarks stay away from a finished result, but the cause of a failure belongs on standard error.
Output::~Output() {
  file_.reset();
  forget_unfinished_output();
  if (std::uncaught_exceptions() != 0) {
    send_remarks_to(STDERR_FILENO);
  }
}

void Output::hold_back() {
  if (!file_ || file_->kind() != OutputFile::Kind::replaced) {
    held_.reset(std::tmpfile());
    if (!held_) {
      throw IoError::from_errno("cannot make a temporary file");
    }
  }
}

void Output::write(std::string_view text) const {
  if (held_) {
    if (!write_all(::fileno(held_.get()), text)) {
      throw WriteError("a temporary file");
    }
  } else if (!file_) {
    print(text);
  } else {
    try {
      file_->write(text);
    } catch (const IoError& error) {
      throw WriteError(error);
    }
  }
}

void Output::commit() {
  if (const auto held = std::move(held_)) {
    std::rewind(held.get());
    std::vector<char> buffer(std::size_t{1} << 17);
    while (const std::size_t got = std::fread(buffer.data(), 1, buffer.size(), held.get())) {
      write({buffer.data(), got});
    }
    if (std::ferror(held.get()) != 0) {
      throw IoError::from_errno("cannot read a temporary file");
    }
  }
  flush_output();
  if (file_) {
    file_->commit();
    forget_unfinished_output();
  }
}

std::string output_path(const Arguments& arguments) {
  const std::string path = arguments.text("--output");
  if (is_named_as_bfile(path)) {
    throw InputError(
        formatted("{} is not written: it is named as a b-file, but this result is not one; give it "
                  "another name",
                  one_line(path)));
  }
  for (const auto& [name, words] : arguments.values) {
    for (const std::string& word : words) {
      const bool names_input = name == "--file" || (word.starts_with('@') && name != "--output");
      if (std::error_code ignored;
          names_input && std::filesystem::is_regular_file(path, ignored) &&
          std::filesystem::equivalent(word.substr(name == "--file" ? 0 : 1), path, ignored)) {
        throw InputError(
            formatted("{} is not written: the command reads it; give the result another name",
                      one_line(path)));
      }
    }
  }
  return path;
}

}  // namespace cgtseq::cli
