#include "program.hpp"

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

Exit run_command(const Command& command, std::span<char*> words, Equipment& equipment) {
  std::optional<Arguments> arguments = parse_arguments(command, words);
  if (!arguments) {
    print(help_of(command));
    return Exit::done;
  }
  infer_format(command, *arguments);
  const auto start = std::chrono::steady_clock::now();
  try {
    Context context = context_of(*arguments);
    equipment.equip(*arguments, context);
    const Request request(std::move(context));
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

Exit run(std::span<char*> words, Equipment& equipment) {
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
    return run_command(find_command(first), words, equipment);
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

// Whoever counts on the state should learn early if this kind of work is not saved.
void Equipment::equip(Arguments& arguments, Context& context) {
  if (!arguments.has("--state")) {
    return;
  }
  using Clock = std::chrono::steady_clock;
  context.journal = &state_.emplace(arguments.text("--state"));
  context.on_progress = [this, show = std::move(context.on_progress), size = state_->size(),
                         due = Clock::now() +
                               std::chrono::minutes(1)](const Progress& progress) mutable {
    show(progress);
    if (state_->size() == size && Clock::now() > due) {
      due = Clock::time_point::max();
      complain("nothing has been saved in a minute; --state does not cover every kind of work");
    }
  };
}

int run_program(std::span<char*> words, Equipment& equipment) {
  try {
    prepare_process();
    const Exit exit = run(words, equipment);
    flush_output();
    return static_cast<int>(exit);
  } catch (const Error& error) {
    report_failure(error.what());
  } catch (const std::bad_alloc&) {
    report_failure("out of memory");
  } catch (const std::exception& error) {
    report_failure(std::string("internal error: ") + error.what());
  }
  return static_cast<int>(Exit::trouble);
}

}  // namespace cgtseq::cli
