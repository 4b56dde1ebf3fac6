#include "cgtseq/bfile/title.hpp"

#include <algorithm>
#include <array>

#include "cgtseq/base/text.hpp"

namespace cgtseq {
namespace {

// The characters of a shape. A sign of ASCII stands for itself, and white space is left out.
constexpr char word = 'w';    // two letters or more, or an A-number
constexpr char month = 'm';   // a word that names a month
constexpr char to = 't';      // a word that joins the ends of a range
constexpr char letter = 'l';  // one letter
constexpr char number = 'n';  // digits that stand free
constexpr char glued = 'g';   // digits right after a letter, as in Sheet1
constexpr char dated = 'd';   // a number of a range, a date or a time
constexpr char other = '?';   // a sign outside ASCII

constexpr std::string_view any_word = "wmt";
constexpr std::string_view any_digits = "ngd";
constexpr std::size_t longest_title = 100'000;

// Outside ASCII, all but the blocks of signs and of special characters are taken for letters.
bool starts_with_letter(std::string_view text) {
  if (text.empty() || is_letter(text.front())) {
    return !text.empty();
  }
  const char32_t character = take_character(text);
  return character >= 0xC0 && character < 0xD800 && (character < 0x2000 || character > 0x3040);
}

bool starts_with_a_number(std::string_view text) {
  return !text.empty() && std::string_view("AaBb").find(text.front()) != std::string_view::npos &&
         leading_digits(text.substr(1, 7)).size() == 6;
}

char kind_of_word(std::string_view text) {
  constexpr std::array<std::string_view, 12> months{
      "january", "february", "march",     "april",   "may",      "june",
      "july",    "august",   "september", "october", "november", "december"};
  const std::string lower = lower_case(text);
  if (lower == "to" || lower == "through") {
    return to;
  }
  const auto is_begun = [&](std::string_view name) { return name.starts_with(lower); };
  return lower.size() >= 3 && std::ranges::any_of(months, is_begun) ? month : word;
}

}  // namespace

std::vector<std::string> a_numbers_in(std::string_view text) {
  std::vector<std::string> found;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool starts_word = at == 0 || (!is_letter(text[at - 1]) && !is_digit(text[at - 1]));
    if (starts_word && starts_with_a_number(text.substr(at))) {
      found.push_back(std::string("A").append(text.substr(at + 1, 6)));
    }
  }
  return found;
}

Title::Title(std::string_view text) {
  if (std::ranges::none_of(text, is_digit)) {
    return;
  }
  too_long_ = text.size() > longest_title;
  consume(text, byte_order_mark);
  while (!too_long_ && !(text = trim(text)).empty()) {
    take_token(text);
  }
  mark_ranges_and_dates();
}

void Title::take_token(std::string_view& text) {
  const char* const start = text.data();
  char kind = other;
  if (starts_with_a_number(text)) {
    text.remove_prefix(7);
    kind = word;
  } else if (is_digit(text.front())) {
    text.remove_prefix(leading_digits(text).size());
    kind = !shape_.empty() && is_letter(start[-1]) ? glued : number;
  } else if (starts_with_letter(text)) {
    std::size_t letters = 0;
    for (; starts_with_letter(text); ++letters) {
      take_character(text);
    }
    kind = letters == 1 ? letter : kind_of_word({start, text.data()});
  } else if (consume(text, no_break_space)) {
    return;
  } else if (const char32_t sign = take_character(text); sign < 0x80) {
    kind = static_cast<char>(sign);
  }
  shape_ += kind;
  tokens_.emplace_back(start, text.data());
}

void Title::mark_ranges_and_dates() {
  const auto has_size = [&](std::size_t at, std::size_t size) {
    return tokens_[at].size() == size;
  };
  for (const std::string_view pattern :
       {"n-n-n", "n/n/n", "n.n.n", "n:n:n", "n..n", "n...n", "ntn", "mn,n", "mnn", "nmn"}) {
    for (std::size_t at = 0; (at = shape_.find(pattern, at)) != std::string::npos; ++at) {
      std::size_t end = at + pattern.size();
      if (pattern.find(month) != std::string_view::npos && !has_size(end - 1, 4)) {
        continue;
      }
      while (shape_.compare(end, 2, ",n") == 0 && has_size(end + 1, 3)) {  // as in 0..10,000
        end += 2;
      }
      std::replace(&shape_[at], &shape_[end], number, dated);
    }
  }
}

bool Title::has(std::string_view pattern) const {
  return shape_.find(pattern) != std::string::npos;
}

bool Title::may_hold_term() const {
  const bool has_words = shape_.find_first_of(any_word) != std::string::npos;
  const bool is_equation = has("(n)=n") || has("(n)=-n") || has("[n]=n") || has("[n]=-n");
  return too_long_ || (has("n") && !has_words) || is_equation || has("n,n,n") ||
         shape_.ends_with("nn");
}

bool Title::may_hold_term_at(std::string_view index) const {
  for (std::size_t at = 0, next = shape_.find_first_of(any_digits); next != std::string::npos;) {
    at = next;
    next = shape_.find_first_of(any_digits, at + 1);
    if (next == std::string::npos || shape_[next] != number) {
      continue;
    }
    const bool side_by_side = shape_.find_first_of("wmtl", at) > next;
    const bool is_value = tokens_[next] == "0" || !tokens_[next].starts_with('0');
    const bool is_time = shape_[at] == number && tokens_[next].size() == 2 &&
                         shape_[at + 1] == ':' &&
                         tokens_[next].data() == tokens_[at].data() + tokens_[at].size() + 1;
    if (is_value && !is_time &&
        (side_by_side ? tokens_[at].ends_with(index)
                      : tokens_[at] == index && shape_[at] != dated)) {
      return true;
    }
  }
  return false;
}

bool Title::is_word_and_number() const {
  std::string rest = shape_;
  std::erase_if(rest, [](char kind) { return !is_letter(kind); });
  return rest.size() == 2 && rest.back() == number;
}

}  // namespace cgtseq
