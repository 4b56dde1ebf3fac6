#include "cgtseq/notation/hints.hpp"

#include <algorithm>
#include <array>

#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// Takes a number or a name of one letter.
std::string_view take_size(std::string_view& text) {
  text = trim(text);
  std::string_view size = leading_digits(text);
  size = size.empty() ? leading_letters(text).substr(0, 1) : size;
  text = trim(text.substr(size.size()));
  return size;
}

}  // namespace

std::string_view up_to_outer(std::string_view text, std::string_view signs) {
  std::ptrdiff_t open = 0;
  return {text.begin(), std::ranges::find_if(text, [&](char c) {
            open += static_cast<int>(c == '(' || c == '[' || c == '{') -
                    static_cast<int>(c == ')' || c == ']' || c == '}');
            return open < 0 || (open == 0 && signs.find(c) != std::string_view::npos);
          })};
}

void require_no_foreign_operator(const Scanner& scanner, std::size_t begin) {
  struct Foreign {
    std::string_view sign;
    std::string_view ours;
  };
  constexpr std::array<Foreign, 7> known{{{"xor", "bitxor"},
                                          {"⊗", "nim_product"},
                                          {"&", "bitand"},
                                          {"mod", "%"},
                                          {"div", "\\"},
                                          {"and", "&&"},
                                          {"or", "||"}}};
  const std::string_view rest = scanner.rest();
  const std::string word = lower_case(leading_letters(rest.substr(0, 4)));
  const auto found = std::ranges::find_if(known, [&](const Foreign& foreign) {
    return word.empty() ? rest.starts_with(foreign.sign) : word == foreign.sign;
  });
  if (found == known.end() || rest.starts_with("&&")) {
    return;
  }
  const std::string first = scanner.quote_from(begin);
  const std::string second = excerpt(trim(up_to_outer(rest.substr(found->sign.size()), ",;|=<>")));
  scanner.fail_at(
      scanner.offset(),
      formatted("{} is not an operator here; write {}", found->sign,
                is_letter(found->ours[0]) ? formatted("{}({},{})", found->ours, first, second)
                                          : formatted("{} {} {}", first, found->ours, second)));
}

void require_no_crossed_size(const Scanner& scanner, std::string_view call) {
  std::string_view text = scanner.rest();
  const std::string_view rows = take_size(text);
  const bool is_crossed =
      std::ranges::any_of(std::to_array<std::string_view>({"x", "X", "×", "*", "by"}),
                          [&](std::string_view sign) { return consume(text, sign); });
  const std::string_view columns = take_size(text);
  // Letters alone may be the squares of a board, as in clobber(oxo).
  const bool has_sizes = all_digits(rows) || all_digits(columns) || (rows == "n" && columns == "n");
  if (is_crossed && has_sizes && !rows.empty() && !columns.empty() && text.starts_with(')')) {
    scanner.fail_at(scanner.offset(),
                    formatted("a size has a comma between its rows and columns; write {}({},{})",
                              call, excerpt(rows), excerpt(columns)));
  }
}

void require_no_repeated_rows(const Scanner& scanner) {
  Scanner ahead = scanner;
  const std::string_view rows = ahead.accept("[") ? up_to_outer(ahead.rest(), "") : "";
  const std::size_t caret = up_to_outer(rows, "^").size();
  if (caret == rows.size() || up_to_outer(rows, "|.") != rows) {
    return;
  }
  const std::size_t start = rows.rfind(',', caret) + 1;
  const std::string_view length = trim(rows.substr(start, caret - start));
  const std::string_view count = trim(up_to_outer(rows.substr(caret + 1), ","));
  const bool is_short = all_digits(count) && count.size() == 1 && count != "0";
  scanner.refuse_meanings(
      ahead.offset() + start,
      formatted(
          "{0}^{1} may be {1} rows of {0}, or one row whose length is a power; write {2} for "
          "the rows, or ({0}^{1}) for the power",
          excerpt(length), excerpt(count),
          is_short
              ? joined(std::vector(static_cast<std::size_t>(count[0] - '0'), excerpt(length)), ",")
              : "each length"));
}

}  // namespace cgtseq
