#include "cli/items.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/code/parse.hpp"

namespace cgtseq::cli {
namespace {

using Visit = std::function<void(const Item&)>;

void visit_file(const std::string& path, const Visit& visit) {
  const std::string whole = FileSource(path).read_all(limits::item_bytes);
  require_plain_text(whole);
  std::string_view text = whole;
  consume(text, byte_order_mark);
  if (trim(text).empty()) {
    throw InputError("the file is empty");
  }
  visit({text, true});
}

/// Answers each line as soon as it has come, so that another program can hold a dialogue.
class LineItems {
 public:
  explicit LineItems(const Visit& visit) : visit_(visit) {}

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
    std::string_view text = item_;
    consume(text, byte_order_mark);
    if (!trim(text).empty() && !trim(text).starts_with('#')) {
      any_ = true;
      at_place([this] { return formatted("standard input:{}", line_); }, [&] { visit_({text}); });
    }
    item_.clear();
  }

  const Visit& visit_;
  std::string item_;
  std::uint64_t line_ = 1;
  bool after_cr_ = false;
  bool any_ = false;
};

}  // namespace

Integer Item::number() const {
  return parse_integer(text, from_file ? Wrapping::any_space : Wrapping::backslash);
}

void at_place(const std::function<std::string()>& place, const std::function<void()>& action) {
  try {
    action();
  } catch (const BudgetError& error) {
    throw BudgetError(formatted("{}: {}", place(), error.what()));
  } catch (const Error& error) {
    throw Error(formatted("{}: {}", place(), error.what()));
  }
}

void for_each_item(std::span<const std::string> words, const Visit& visit) {
  for (const std::string& word : words) {
    if (word == "-") {
      LineItems(visit).read_standard_input();
    } else if (word.starts_with('@')) {
      at_place([&] { return one_line(word.substr(1)); },
               [&] { visit_file(word.substr(1), visit); });
    } else {
      at_place([&] { return formatted("'{}'", excerpt(word)); }, [&] { visit({word}); });
    }
  }
}

Range parse_range(std::string_view text, const Definition& definition) {
  const auto number = [](std::string_view part) {
    Integer n;
    at_place([&] { return formatted("'{}' in the range", excerpt(part)); },
             [&] { n = parse_integer(part); });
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
