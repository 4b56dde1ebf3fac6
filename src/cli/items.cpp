#include "cli/items.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>
#include <vector>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/code/parse.hpp"
#include "cgtseq/code/print.hpp"

namespace cgtseq::cli {
namespace {

using Visit = std::function<void(const Item&)>;

// Runs the action, and adds advice(), unless that is empty, to the message of an InputError.
template <class Advice, class Action>
void with_advice(Advice&& advice, Action&& action) {
  try {
    action();
  } catch (const InputError& error) {
    const std::string text = advice();
    error.rethrow(formatted("{}{}{}", error.what(), text.empty() ? "" : "; ", text));
  }
}

// Whether, outside all brackets, a line begins where the one above could have ended, or a space
// stands between digits.
bool may_be_list(std::string_view text, ItemKind kind) {
  const std::string_view goes_on = kind == ItemKind::number ? "+-*^\\" : "+-:/\\";
  std::ptrdiff_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    depth += (c == '(' || c == '{' ? 1 : 0) - (c == ')' || c == '}' ? 1 : 0);
    if (at == 0 || depth != 0 || !is_space(c)) {
      continue;
    }
    const char before = text[at - 1];
    const std::string_view after = trim(text.substr(at));
    const std::string_view gap(&text[at], after.data());
    const bool adds = after.starts_with('+') && !after.starts_with("+-");
    if ((std::ranges::any_of(gap, is_line_end) && !adds &&
         goes_on.find(before) == std::string_view::npos) ||
        (is_digit(before) && is_digit(after.front()))) {
      return true;
    }
    at += gap.size() - 1;
  }
  return false;
}

void drop_byte_order_mark(std::string& text) {
  if (text.starts_with(byte_order_mark)) {
    text.erase(0, byte_order_mark.size());
  }
}

// A comment runs from a # that begins a word to the end of its line. Spaces take its place, so that
// columns and lines keep their numbers.
void blank_out_comments(std::string& text) {
  for (std::size_t at = 0; (at = text.find('#', at)) != std::string::npos; ++at) {
    if (at == 0 || is_space(text[at - 1])) {
      std::fill(&text[at], &text[std::min(text.find_first_of("\r\n", at), text.size())], ' ');
    }
  }
}

void visit_file(const std::string& path, ItemKind kind, const Visit& visit) {
  std::string whole = FileSource(path).read_all(limits::item_bytes);
  require_plain_text(whole);
  drop_byte_order_mark(whole);
  if (trim(whole).empty()) {
    throw InputError("the file is empty");
  }
  blank_out_comments(whole);
  const Item item{whole, path};
  const bool doubtful = kind != ItemKind::position && may_be_list(trim(whole), kind);
  try {
    visit(item);
  } catch (const BudgetError&) {
    throw;
  } catch (const Error& error) {
    error.rethrow(error.what() + (doubtful ? "; " + item.list_advice() : ""));
  }
  if (doubtful) {
    note(item.list_advice());
  }
}

// What an argument that cannot be read was probably meant to be.
std::string advice_on(const std::string& word, ItemKind kind) {
  std::error_code ignored;
  const std::string extension = std::filesystem::path(word).extension();
  const bool is_one_word = std::ranges::none_of(word, is_space);
  if (std::filesystem::is_regular_file(word, ignored) ||
      (is_one_word && extension.size() > 2 &&
       std::all_of(extension.begin() + 1, extension.end(), is_letter))) {
    return formatted("to read a file, write @{}", excerpt(word));
  }
  if (kind == ItemKind::number && word.find("..") != std::string::npos) {
    return formatted("for a range, use `cgtseq terms SEQ {}`", excerpt(word));
  }
  if (kind == ItemKind::number && word.find(',') != std::string::npos) {
    return "a number has no commas, and each number of a list is an argument of its own";
  }
  return "";
}

/// Answers each line as soon as it has come, so that another program can hold a dialogue.
class LineItems {
 public:
  LineItems(ItemKind kind, const Visit& visit) : kind_(kind), visit_(visit) {}

  void read_standard_input() {
    FileSource input("-");
    std::vector<char> buffer(std::size_t{1} << 16);
    for (bool first = true;; first = false) {
      flush_output();
      const std::string_view text(buffer.data(), input.read_some(buffer));
      if (text.empty()) {
        break;
      }
      if (first) {
        at_place([] { return "standard input"; }, [&] { require_plain_text(text); });
      }
      split(text);
    }
    end_item();
    if (!any_) {
      throw InputError("standard input is empty");
    }
  }

 private:
  void split(std::string_view text) {
    while (!text.empty()) {
      if (std::exchange(after_cr_, false) && consume(text, "\n")) {
        continue;
      }
      const std::string_view piece(text.begin(), std::ranges::find_if(text, is_line_end));
      if (item_.size() + piece.size() > limits::item_bytes) {
        throw LimitError(formatted("standard input:{}: the line is too long: the limit is {} bytes",
                                   line_, limits::item_bytes));
      }
      item_ += piece;
      text.remove_prefix(piece.size());
      if (text.empty()) {
        return;
      }
      after_cr_ = text.front() == '\r';
      text.remove_prefix(1);
      if (item_.ends_with('\\')) {  // bc's line continuation
        item_.pop_back();
      } else {
        end_item();
      }
      ++line_;
    }
  }

  void end_item() {
    drop_byte_order_mark(item_);
    blank_out_comments(item_);
    const std::string_view text = item_;
    if (!trim(text).empty()) {
      const auto advice = [&] {
        return kind_ == ItemKind::position && any_
                   ? "- reads a position a line, and @- reads all the lines as one"
                   : "";
      };
      at_place([this] { return formatted("standard input:{}", line_); },
               [&] { with_advice(advice, [&] { visit_({text}); }); });
      any_ = true;
    }
    item_.clear();
  }

  ItemKind kind_;
  const Visit& visit_;
  std::string item_;
  std::uint64_t line_ = 1;
  bool after_cr_ = false;
  bool any_ = false;
};

}  // namespace

Integer Item::number() const {
  Notes notes;
  Integer n = parse_integer(text, path.empty() ? Wrapping::backslash : Wrapping::any_space, &notes);
  std::ranges::for_each(notes, note);
  return n;
}

std::string Item::list_advice() const {
  const bool is_input = path == "-";
  return formatted("all of {} is read as one item; for a list with one a line, write -{}",
                   is_input ? "standard input" : one_line(path),
                   is_input ? "" : " < " + one_line(path));
}

void at_place(const std::function<std::string()>& place, const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    error.rethrow(formatted("{}: {}", place(), error.what()));
  }
}

void for_each_item(std::span<const std::string> words, ItemKind kind, const Visit& visit) {
  for (const std::string& word : words) {
    if (word == "-") {
      LineItems(kind, visit).read_standard_input();
    } else if (word.starts_with('@')) {
      at_place([&] { return one_line(word.substr(1)); },
               [&] { visit_file(word.substr(1), kind, visit); });
    } else {
      at_place([&] { return formatted("'{}'", excerpt(word)); },
               [&] { with_advice([&] { return advice_on(word, kind); }, [&] { visit({word}); }); });
    }
  }
}

Definition sequence_of(const Arguments& arguments) {
  Definition definition = require_sequence(arguments.text("SEQ"));
  definition.budget = arguments.budget();
  return definition;
}

Range parse_range(std::string_view text, const Definition& definition) {
  const auto number = [](std::string_view part) {
    Integer n;
    at_place([&] { return formatted("'{}' in the range", excerpt(part)); },
             [&] {
               with_advice([] { return "a range is written as in 0..20"; },
                           [&] { n = Item{part}.number(); });
             });
    return n;
  };
  const Integer offset = definition.info.offset;
  const std::size_t dots = text.find("..");
  if (dots != std::string_view::npos) {
    const std::string_view first = text.substr(0, dots);
    return {trim(first).empty() ? offset : number(first), number(text.substr(dots + 2))};
  }
  const Integer count = number(text);
  if (count == 0) {
    throw InputError("the range is empty: a lone number is a count of terms; 0..0 is n = 0 alone");
  }
  return {offset, offset + count - 1};
}

std::string shown_number(const Integer& n, Form form) {
  return to_string(n, form, [](std::uint64_t digits) {
    note(formatted(
        "this number has {} million decimal digits, which take long to work out; --as hex "
        "is quick",
        digits / 1'000'000));
  });
}

Form form_of(const Arguments& arguments) {
  static const std::map<std::string, Form> forms{{"auto", Form::automatic},
                                                 {"dec", Form::decimal},
                                                 {"hex", Form::hex},
                                                 {"powers", Form::powers}};
  return forms.at(arguments.text("--as"));
}

Execution execution_of(const Arguments& arguments, ProgressBar& bar) {
  return {arguments.count("--threads").value_or(0), bar.callback()};
}

}  // namespace cgtseq::cli
