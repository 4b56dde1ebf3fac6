// Reads the options and operands of a command. Only a word that looks like an option is one, so a
// game such as -^ or -{1|0} is an operand and needs no -- before it. getopt cannot read them so.
#include "parse.hpp"

#include <algorithm>

#include "cgtseq/input.hpp"
#include "formatted.hpp"

namespace cgtseq::cli {
namespace {

[[noreturn]] void refuse_usage(const Command& command, std::string_view reason) {
  throw InputError(formatted("{}; usage: cgtseq {}", one_line(reason), command.synopsis()));
}

bool is_count(const std::string& value) {
  return all_digits(value) && value.size() <= 9 && std::stoul(value) != 0;
}

// Says what is wrong with the value of an option. The text is empty if the value is good.
std::string fault_in(const Flag& flag, const std::string& value) {
  if (!flag.choices.empty() && std::ranges::count(flag.choices, value) == 0) {
    return formatted("takes one of {}, not '{}'", joined(flag.choices, ", "), excerpt(value));
  }
  const bool is_budget = flag.holds == Holds::budget;
  if ((flag.holds == Holds::count || (is_budget && value != "none")) && !is_count(value)) {
    return formatted("takes {}a whole number from 1 to 999999999, not '{}'",
                     is_budget ? "none, or " : "", excerpt(value));
  }
  // A script gives one of these two values when the variable that should name the file is not set.
  if (flag.holds == Holds::file && value.empty()) {
    return "takes the name of a file, but the name is empty";
  }
  if (flag.holds == Holds::file && value.starts_with("--")) {
    return formatted("takes the name of a file, not '{0}'; for a file of that name, write ./{0}",
                     excerpt(value));
  }
  return "";
}

// A game such as -overheat(G,s,t) must not be read as -o and the name of a file. So a name may be
// joined to -o only if it looks like a path.
bool is_output_option(std::string_view word) {
  const bool has_path = word.find_first_of("./") != std::string_view::npos &&
                        word.find_first_of("( ") == std::string_view::npos;
  return word == "-o" || word == "-o-" || (word.starts_with("-o") && has_path);
}

// Returns null for an operand. A name must be given in full, since an abbreviation could change its
// meaning when an option is added.
const Flag* flag_of(const Command& command, std::string_view word) {
  if (!is_output_option(word) &&
      (!word.starts_with("--") || word.size() == 2 || !is_letter(word[2]))) {
    return nullptr;
  }
  const std::string_view name =
      is_output_option(word) ? "--output" : word.substr(0, word.find('='));
  Suggestion suggestion(name);
  for (const std::span<const Flag> flags : {std::span(command.flags), shared_flags()}) {
    for (const Flag& flag : flags) {
      if (flag.name == name) {
        return &flag;
      }
      suggestion.offer(flag.name);
    }
  }
  throw InputError(formatted("unknown option {}{}", excerpt(name),
                             suggestion.advice(formatted("see `cgtseq {} --help`", command.name))));
}

// Takes an option from the front of the words. Its value is joined to it, or is the next word.
void take_option(const Command& command, const Flag& flag, std::span<char*>& words,
                 Arguments& arguments) {
  const bool has_value = flag.holds != Holds::nothing;
  const std::string_view word = words.front();
  const bool is_long = word.starts_with("--");
  const std::string_view rest = word.substr(is_long ? flag.name.size() : flag.letter.size());
  const bool takes_next = has_value && rest.empty();
  if (takes_next ? words.size() == 1 : !has_value && !rest.empty()) {
    refuse_usage(command,
                 formatted("{} {}", flag.name, has_value ? "needs a value" : "takes no value"));
  }
  const std::string_view value = takes_next ? words[1] : rest.substr(has_value && is_long ? 1 : 0);
  words = words.subspan(takes_next ? 2 : 1);
  std::vector<std::string>& values = arguments.values[std::string(flag.name)];
  if (has_value && !flag.repeats && !values.empty()) {
    refuse_usage(command, formatted("{} is given twice", flag.name));
  }
  values.emplace_back(value);
  if (const std::string fault = fault_in(flag, values.back()); !fault.empty()) {
    refuse_usage(command, formatted("{} {}", flag.name, fault));
  }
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

std::optional<Arguments> parse_arguments(const Command& command, std::span<char*> words) {
  Arguments arguments;
  for (const Flag& flag : command.flags) {
    arguments.values.try_emplace(std::string(flag.name));
    if (!flag.choices.empty()) {
      arguments.defaults.emplace(flag.name, flag.choices.front());
    }
  }
  std::vector<std::string> operands;
  words = words.subspan(1);
  for (bool has_options = true; !words.empty();) {
    const std::string_view word = words.front();
    if (has_options && (word == "-h" || word == "--help")) {
      return std::nullopt;
    }
    if (const Flag* const flag = has_options ? flag_of(command, word) : nullptr) {
      take_option(command, *flag, words, arguments);
      continue;
    }
    if (has_options && word == "--") {
      has_options = false;
    } else {
      operands.emplace_back(word);
    }
    words = words.subspan(1);
  }
  assign_operands(command, operands, arguments);
  return arguments;
}

}  // namespace cgtseq::cli
