// CLI11 reads the options. All that it leaves are operands, in their order, so that a game such as
// -^ or -{1|0} needs no -- before it.
#include "parse.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cgtseq/error.hpp"
#include "text.hpp"

namespace cgtseq::cli {
namespace {

// CLI11's own reading of numbers would take 010 for octal.
std::string fault_in_count(const std::string& value) {
  return all_digits(value) && value.size() <= 9 && std::stoul(value) != 0
             ? ""
             : formatted("takes a whole number from 1 to 999999999, not '{}'", excerpt(value));
}

std::string fault_in_budget(const std::string& value) {
  return value == "none" || fault_in_count(value).empty()
             ? ""
             : formatted("takes none, or a whole number from 1 to 999999999, not '{}'",
                         excerpt(value));
}

// Either is what a script gives when a variable is not set.
std::string fault_in_file_name(const std::string& value) {
  if (value.empty()) {
    return "takes a file's name, but that is empty";
  }
  return value.starts_with("--") ? formatted(
                                       "takes a file's name, not '{0}'; for a file of that "
                                       "name, write ./{0}",
                                       excerpt(value))
                                 : "";
}

void declare(const Flag& flag, CLI::App& app) {
  const std::string names =
      formatted("{}{}{}", flag.letter, flag.letter.empty() ? "" : ",", flag.name);
  if (flag.holds == Holds::nothing) {
    app.add_flag(names);
    return;
  }
  CLI::Option* const option = app.add_option(names)->type_name(std::string(flag.value_name));
  if (flag.repeats) {
    option->take_all();
  }
  if (!flag.choices.empty()) {
    option->check(CLI::IsMember(flag.choices));
  } else if (flag.holds == Holds::budget) {
    option->check(fault_in_budget);
  } else if (flag.holds == Holds::count || flag.holds == Holds::file) {
    option->check(flag.holds == Holds::count ? fault_in_count : fault_in_file_name);
  }
}

// CLI11 would take a game such as -overheat(G,s,t) for -o and a file's name. So a name may be
// joined to -o only if it looks like a path, and any other such word is hidden behind a null
// character.
bool only_looks_like_output(std::string_view word) {
  return word.starts_with("-o") && word != "-o" && word != "-o-" &&
         (word.find_first_of("( ") != std::string_view::npos ||
          word.find_first_of("./") == std::string_view::npos);
}

std::vector<std::string> unhidden(std::vector<std::string> words) {
  for (std::string& word : words) {
    word.erase(0, word.starts_with('\0') ? 1 : 0);
  }
  return words;
}

// In the reverse order that CLI11 wants. It would give `--output=` the next word as its value.
std::vector<std::string> for_cli11(const Command& command, std::span<const std::string> words) {
  std::vector<std::string> reversed;
  for (auto word = words.rbegin(); word != words.rend(); ++word) {
    const auto has_empty_value = [&](const Flag& flag) {
      return flag.holds != Holds::nothing && word->size() == flag.name.size() + 1 &&
             word->starts_with(flag.name) && word->ends_with('=');
    };
    if (std::ranges::any_of(command.flags, has_empty_value)) {
      reversed.insert(reversed.end(), {"", word->substr(0, word->size() - 1)});
    } else if (only_looks_like_output(*word)) {
      reversed.push_back('\0' + *word);
    } else {
      reversed.push_back(*word);
    }
  }
  return reversed;
}

[[noreturn]] void refuse_option(const Command& command, std::string_view word) {
  const std::string_view name = word.substr(0, word.find('='));
  Suggestion suggestion(name);
  for (const Flag& flag : command.flags) {
    suggestion.offer(flag.name);
  }
  throw InputError(formatted("unknown option {}{}", excerpt(name),
                             suggestion.advice(formatted("see `cgtseq {} --help`", command.name))));
}

[[noreturn]] void refuse_usage(const Command& command, std::string_view reason) {
  throw InputError(formatted("{}; usage: cgtseq {}", one_line(reason), command.synopsis()));
}

void assign_operands(const Command& command, std::span<const std::string> words,
                     Arguments& arguments) {
  for (const Operand& operand : command.operands) {
    if (words.empty() && operand.least != 0) {
      refuse_usage(command, formatted("{} is required", operand.name));
    }
    const auto taken =
        words.first(operand.most == Operand::many || words.empty() ? words.size() : 1);
    arguments.values[std::string(operand.name)].assign(taken.begin(), taken.end());
    words = words.subspan(taken.size());
  }
  if (!words.empty()) {
    refuse_usage(command, formatted("'{}' was not expected", excerpt(words.front())));
  }
}

}  // namespace

std::optional<Arguments> parse_arguments(const Command& command,
                                         std::span<const std::string> words) try {
  CLI::App app;
  // -h as an option would claim any word such as -heat.
  app.allow_extras()->set_help_flag("--help");
  for (const Flag& flag : command.flags) {
    declare(flag, app);
  }
  app.parse(for_cli11(command, words));

  std::vector<std::string> operands = unhidden(app.remaining());
  const auto end_of_options = std::ranges::find(operands, "--");
  for (const std::string& word : std::span(operands.begin(), end_of_options)) {
    if (word == "-h") {
      return std::nullopt;
    }
    if (word.starts_with("--") && is_letter(word[2])) {
      refuse_option(command, word);
    }
  }
  if (end_of_options != operands.end()) {
    operands.erase(end_of_options);
  }

  Arguments arguments;
  assign_operands(command, operands, arguments);
  for (const Flag& flag : command.flags) {
    const CLI::Option& option = *app.get_option(std::string(flag.name));
    std::vector<std::string>& values = arguments.values[std::string(flag.name)];
    if (flag.holds != Holds::nothing || (option.count() != 0 && option.as<bool>())) {
      values = unhidden(option.results());
    }
    if (!flag.choices.empty()) {
      arguments.defaults.emplace(flag.name, flag.choices.front());
    }
  }
  return arguments;
} catch (const CLI::CallForHelp&) {
  return std::nullopt;
} catch (const CLI::ParseError& error) {
  refuse_usage(command, error.what());
}

}  // namespace cgtseq::cli
