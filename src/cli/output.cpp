#include "output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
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

// The paths that the arguments name as input.
std::vector<std::string> inputs_of(const Command& command, const Arguments& arguments) {
  std::vector<std::string> paths;
  const auto add = [&](const auto& flag_or_operand) {
    for (const std::string& word : arguments.all(flag_or_operand.name)) {
      if (flag_or_operand.name != "--output" &&
          (flag_or_operand.holds == Holds::file || word.starts_with('@'))) {
        paths.push_back(word.substr(flag_or_operand.holds == Holds::file ? 0 : 1));
      }
      std::ranges::copy(files_named_in(word), std::back_inserter(paths));
    }
  };
  std::ranges::for_each(command.flags, add);
  std::ranges::for_each(command.operands, add);
  return paths;
}

void require_replaceable(const std::string& path, const std::vector<std::string>& inputs) {
  if (is_named_as_bfile(path)) {
    throw InputError(
        formatted("{} is not written: it is named as a b-file, but this result is not one; give it "
                  "another name",
                  one_line(path)));
  }
  for (const std::string& input : inputs) {
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored) &&
                                 std::filesystem::equivalent(input, path, ignored)) {
      throw InputError(formatted(
          "{} is not written: the command reads it; give the result another name", one_line(path)));
    }
  }
}

// Returns the path at which the printed results are kept, or nothing if there are none.
std::string keep_printed(OutputFile& file) {
  try {
    flush_output();
  } catch (const IoError&) {  // NOLINT(bugprone-empty-catch): what was written before is kept
  }
  return std::string(file.keep_beside());
}

}  // namespace

Output::Output(const std::string& path, bool may_be_worthless) {
  if (!path.empty() && path != "-") {
    open_with_signals_handled(file_, path, !may_be_worthless);
  }
  if (file_ && file_->kind() == OutputFile::Kind::stream) {
    if (same_file(file_->descriptor(), STDOUT_FILENO)) {
      forget_unfinished_output();
      file_.reset();
    } else if (same_file(file_->descriptor(), STDERR_FILENO)) {
      is_standard_error_ = true;
      send_remarks_to(STDOUT_FILENO);
    }
  }
  if (may_be_worthless && (!file_ || file_->kind() != OutputFile::Kind::replaced)) {
    held_.reset(std::tmpfile());
    if (!held_) {
      forget_unfinished_output();
      throw IoError::from_errno("cannot make a temporary file");
    }
  }
}

// Remarks stay away from a finished result, but the cause of a failure belongs on standard error.
Output::~Output() {
  send_results_to(nullptr);
  if (file_) {
    file_->discard();
  }
  forget_unfinished_output();
  if (std::uncaught_exceptions() != 0) {
    send_remarks_to(STDERR_FILENO);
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

Exit run_with_output(const Command& command, const Arguments& arguments) {
  if (command.writes_bfile || !arguments.has("--output")) {
    return command.run(arguments);
  }
  require_replaceable(arguments.text("--output"), inputs_of(command, arguments));
  Output output(arguments.text("--output"));
  if (output.file() == nullptr) {
    return command.run(arguments);
  }
  send_results_to(output.file());
  try {
    const Exit exit = command.run(arguments);
    flush_output();
    if (exit != Exit::no_result) {
      output.commit();
    }
    return exit;
  } catch (const Error& error) {
    if (const std::string kept = keep_printed(*output.file()); !kept.empty()) {
      error.rethrow_after(formatted("the finished results are kept in {}", one_line(kept)));
    }
    throw;
  } catch (const std::exception&) {
    if (const std::string kept = keep_printed(*output.file()); !kept.empty()) {
      complain(formatted("the finished results are kept in {}", one_line(kept)));
    }
    throw;
  }
}

}  // namespace cgtseq::cli
