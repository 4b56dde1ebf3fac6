#include "cli/parse.hpp"

#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/error.hpp"

namespace cgtseq::cli {
namespace {

// CLI11 would take -1/2 or -* for an option, and split [1,2] as a list. A mark in front of each
// item keeps it whole.
constexpr std::string_view item_mark = "\x01";

bool is_option(const Command& command, std::string_view word) {
  if (word.starts_with("--")) {
    return word.size() > 2 && std::isalpha(static_cast<unsigned char>(word[2])) != 0;
  }
  return word == "-h" || std::ranges::any_of(command.flags, [&](const Flag& flag) {
           return !flag.letter.empty() && word.starts_with(flag.letter);
         });
}

void require_known(const Command& command, std::string_view word) {
  const std::string_view name = word.substr(0, word.find('='));
  if (!name.starts_with("--") || name == "--help" ||
      std::ranges::count(command.flags, name, &Flag::name) != 0) {
    return;
  }
  Suggestion suggestion(name);
  for (const Flag& flag : command.flags) {
    suggestion.offer(flag.name);
  }
  throw InputError(formatted("unknown option {}{}", excerpt(name),
                             suggestion.advice(formatted("see `cgtseq {} --help`", command.name))));
}

// In the reverse order that CLI11 wants.
std::vector<std::string> mark_items(const Command& command, std::span<const std::string> words) {
  std::vector<std::string> marked;
  bool only_items = false;
  for (const std::string& word : words) {
    if (word == "--" && !only_items) {
      only_items = true;
    } else if (only_items || !is_option(command, word)) {
      marked.push_back(std::string(item_mark) + word);
    } else {
      require_known(command, word);
      marked.push_back(word);
    }
  }
  std::ranges::reverse(marked);
  return marked;
}

void check_value(const Flag& flag, const std::string& value) {
  if (!flag.choices.empty() && std::ranges::count(flag.choices, value) == 0) {
    throw InputError(formatted("{} takes one of {}, not '{}'", flag.name,
                               fmt::join(flag.choices, ", "), excerpt(value)));
  }
  if (flag.holds == Holds::count &&
      (!all_digits(value) || value.size() > 9 || std::stoul(value) == 0)) {
    throw InputError(formatted("{} takes a whole number from 1 to 999999999, not '{}'", flag.name,
                               excerpt(value)));
  }
}

void declare(const Command& command, CLI::App& app) {
  for (const Flag& flag : command.flags) {
    const std::string names =
        formatted("{}{}{}", flag.letter, flag.letter.empty() ? "" : ",", flag.name);
    CLI::Option* option =
        flag.holds == Holds::nothing ? app.add_flag(names) : app.add_option(names);
    if (flag.repeats) {
      option->take_all();
    }
  }
  for (const Operand& operand : command.operands) {
    CLI::Option* option = app.add_option(std::string(operand.name))->required(operand.least != 0);
    if (operand.most == Operand::many) {
      option->take_all()->allow_extra_args();
    }
  }
}

}  // namespace

std::optional<Arguments> parse_arguments(const Command& command,
                                         std::span<const std::string> words) {
  CLI::App app;
  declare(command, app);
  try {
    app.parse(mark_items(command, words));
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    std::string reason = error.what();
    std::erase(reason, item_mark[0]);
    throw InputError(formatted("{}; usage: cgtseq {}", one_line(reason), command.synopsis()));
  }
  Arguments arguments;
  const auto collect = [&](std::string_view name) -> std::vector<std::string>& {
    std::vector<std::string>& values = arguments.values[std::string(name)];
    for (std::string_view value : app.get_option(std::string(name))->results()) {
      consume(value, item_mark);
      values.emplace_back(value);
    }
    return values;
  };
  for (const Operand& operand : command.operands) {
    collect(operand.name);
  }
  for (const Flag& flag : command.flags) {
    std::vector<std::string>& values = collect(flag.name);
    for (const std::string& value : values) {
      check_value(flag, value);
    }
    if (values.empty() && !flag.choices.empty()) {
      values.push_back(flag.choices.front());
    }
  }
  return arguments;
}

}  // namespace cgtseq::cli
