#include <gmp.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "advice.hpp"
#include "cgtseq/cgtseq.hpp"
#include "cgtseq/input.hpp"
#include "console.hpp"
#include "extension.hpp"
#include "formatted.hpp"
#include "help.hpp"
#include "output.hpp"
#include "parse.hpp"
#include "request.hpp"
#include "signals.hpp"

namespace cgtseq::cli {
namespace {

// GMP cannot recover from a failed allocation, and by itself would abort.
void* or_exit(void* memory) {
  if (memory == nullptr) {
    put_away_unfinished_output();
    static_cast<void>(std::fputs("cgtseq: out of memory\n", stderr));
    ::_exit(static_cast<int>(Exit::trouble));
  }
  return memory;
}

void prepare_process() {
  reserve_standard_streams();
  watch_for_interruption();
  mp_set_memory_functions(
      [](std::size_t size) { return or_exit(std::malloc(size)); },
      [](void* old, std::size_t, std::size_t size) { return or_exit(std::realloc(old, size)); },
      nullptr);
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));  // `| head` ends the program quietly
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // a file size limit is a failed write
}

bool is_sequence(std::string_view name) try {
  return !Sequence(name).info().name.empty();
} catch (const Error&) {
  return false;
}

const Command& find_command(std::string_view name) {
  const auto found = std::ranges::find(commands(), name, &Command::name);
  if (found != commands().end()) {
    return *found;
  }
  if (is_sequence(name)) {
    throw InputError(formatted(
        "'{0}' is a sequence, not a command; did you mean `cgtseq terms {0}`?", excerpt(name)));
  }
  Suggestion suggestion(name);
  for (const Command& command : commands()) {
    suggestion.offer(command.name);
  }
  throw InputError(formatted("unknown command '{}'{}", excerpt(name),
                             suggestion.advice("`cgtseq --help` lists them")));
}

Exit run_command(const Command& command, std::span<char*> words) {
  std::optional<Arguments> arguments = parse_arguments(command, words);
  if (!arguments) {
    print(help_of(command));
    return Exit::done;
  }
  infer_format(command, *arguments);
  const auto start = std::chrono::steady_clock::now();
  try {
    const Request request(context_of(*arguments));
    const Exit exit = run_with_output(command, *arguments);
    erase_status();
    if (arguments->has("--time")) {
      const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
      complain(formatted("{} took {:.3f} s", command.name, taken.count()));
    }
    return std::min(exit, Exit::trouble);
  } catch (const Error& error) {
    error.rethrow(is_interrupted() ? describe_interruption(error, *arguments)
                                   : with_remedy(error.finding(), *arguments));
  }
}

std::string help_on(std::string_view name) {
  const auto topic = std::ranges::find(topics, name, &Topic::name);
  if (topic != topics.end()) {
    return describe_calls(topic->language);
  }
  const bool is_command = std::ranges::count(commands(), name, &Command::name) != 0;
  const std::optional<std::string> call = is_command ? std::nullopt : describe_call(name);
  return call ? *call : help_of(find_command(name));
}

Exit run(std::span<char*> words) {
  if (words.empty()) {
    remark(trim(overview()));
    return Exit::trouble;
  }
  const std::string_view first = words[0];
  if (first == "--version") {
    print_line(formatted("cgtseq {} (vector kernel: {})", version(), vector_kernel()));
  } else if (first == "--help" || first == "-h" || first == "help") {
    print(words.size() == 1 ? overview() : help_on(words[1]));
  } else {
    return run_command(find_command(first), words);
  }
  return Exit::done;
}

// What was printed before a failure is still delivered, if it can be.
void report_failure(std::string_view message) {
  try {
    flush_output();
  } catch (const IoError& error) {
    complain(error.what());
  }
  complain(message);
}

}  // namespace
}  // namespace cgtseq::cli

// NOLINTNEXTLINE(bugprone-exception-escape): after one flush, no output is left that could fail
int main(int argc, char** argv) {
  namespace cli = cgtseq::cli;
  try {
    cli::prepare_process();
    const cli::Exit exit = cli::run({argv + 1, argv + argc});
    cli::flush_output();
    cli::end_if_interrupted();
    return static_cast<int>(exit);
  } catch (const cgtseq::Error& error) {
    cli::report_failure(error.what());
  } catch (const std::bad_alloc&) {
    cli::report_failure("out of memory");
  } catch (const std::exception& error) {
    cli::report_failure(std::string("internal error: ") + error.what());
  }
  cli::end_if_interrupted();
  return static_cast<int>(cli::Exit::trouble);
}
