#include "cgtseq/bfile/entries/internal_format.hpp"

#include <algorithm>
#include <utility>

#include "cgtseq/bfile/read/title.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

struct TaggedLine {
  char tag = '\0';  // none, if the line does not begin with % and a letter
  std::string_view id;
  std::string_view body;

  explicit TaggedLine(std::string_view line) : body(line) {
    if (line.size() < 2 || line[0] != '%' || !is_letter(line[1])) {
      return;
    }
    const std::string_view rest = trim(line.substr(2));
    id = leading_id(rest);
    if (!id.empty() || line.size() == 2 || is_space(line[2])) {
      tag = line[1];
      body = trim(rest.substr(id.size()));
    }
  }
};

bool is_number_list(std::string_view text) {
  return made_of(text, "0123456789-, \t") && std::ranges::any_of(text, is_digit);
}

// Whether the line is a tag, an A-number and a list of numbers, even if the tag or the A-number is
// damaged.
bool ends_in_number_list(std::string_view line) {
  constexpr std::size_t tag_and_id = std::string_view("%T A106486 ").size();
  const std::size_t start = line.find_last_not_of("0123456789-, \t") + 1;
  return start <= tag_and_id && is_number_list(line.substr(start)) &&
         (line.find(',', start) != std::string_view::npos || start <= 3 ||
          trim(line.substr(start)).find(' ') != std::string_view::npos);
}

class Reader {
 public:
  std::vector<Entry> read(std::string_view text) && {
    for (place_ = 1; !text.empty(); ++place_) {
      line_ = take_line(text);
      consume(line_, byte_order_mark);
      line_ = trim(line_);
      if (!line_.empty()) {
        read_line();
      }
    }
    close_terms();
    return std::move(entries_);
  }

 private:
  /// What the lines just above were.
  enum class After : std::uint8_t { nothing, terms, other_field };

  void read_line() {
    const TaggedLine tagged(line_);
    if (tagged.tag == 'S' || tagged.tag == 'T' || tagged.tag == 'U') {
      add_terms(entry_of(tagged), tagged.body);
    } else if (after_ == After::terms && is_number_list(line_)) {
      add_wrapped_terms();
    } else if (tagged.tag == 'O') {
      close_terms();
      entry_of(tagged).set_offset(tagged.body, place_);
    } else if (after_ == After::terms && ends_in_number_list(line_)) {
      fail("may continue the terms above it, but is not a %T or %U line");
    } else if (tagged.tag != '\0') {
      close_terms();
      if (tagged.tag == 'I') {
        entries_.emplace_back().id = tagged.id;
      }
    } else if (!line_.starts_with('#')) {
      pass_over();
    }
  }

  Entry& entry_of(const TaggedLine& line) {
    const bool has_terms = !entries_.empty() && !entries_.back().terms.empty();
    if (line.tag == 'S' && (entries_.empty() || has_terms)) {
      close_terms();
      entries_.emplace_back();
    } else if (entries_.empty() || (line.tag != 'S' && line.tag != 'O' && !has_terms)) {
      fail("has no %S line above it");
    }
    Entry& entry = entries_.back();
    if (entry.id.empty()) {
      entry.id = line.id;
    } else if (!line.id.empty() && line.id != entry.id) {
      fail(formatted("stands in the entry of {}", entry.id));
    }
    return entry;
  }

  void add_terms(Entry& entry, std::string_view list) {
    entry.add_terms(list, place_);
    ends_in_comma_ = list.ends_with(',');
    after_ = After::terms;
  }

  // A wrapped line of terms must break at a comma. Otherwise the break may have split a number.
  void add_wrapped_terms() {
    std::string_view list = line_;
    if (!ends_in_comma_ && !consume(list, ",")) {
      fail(
          "continues a line that does not end in a comma, so a term may be split; join the two "
          "lines");
    }
    add_terms(entries_.back(), list);
  }

  void close_terms() {
    if (std::exchange(after_, After::other_field) == After::terms && ends_in_comma_) {
      entries_.back().truncation = {Cause::truncated,
                                    "the terms end in a comma: probably truncated",
                                    entries_.back().terms.back().line};
    }
  }

  // Skips a line with no tag. It may continue the text of a field, or be part of a search result's
  // heading.
  void pass_over() const {
    const bool may_hold_terms =
        after_ == After::terms ? std::ranges::any_of(line_, is_digit)
                               : is_number_list(line_) || ends_in_number_list(line_) ||
                                     (after_ == After::nothing && !line_.starts_with("Search:") &&
                                      has_number(line_) && is_shaped_like_term(line_));
    if (may_hold_terms) {
      fail("may hold terms, but is not a %S, %T or %U line");
    }
  }

  [[noreturn]] void fail(std::string_view problem) const {
    throw unreadable(place_, line_, formatted("'{}' {}", excerpt(line_), problem));
  }

  std::vector<Entry> entries_;
  std::string_view line_;
  std::uint64_t place_ = 0;
  After after_ = After::nothing;
  bool ends_in_comma_ = false;
};

}  // namespace

bool opens_internal_entry(std::string_view line) {
  const char tag = TaggedLine(line).tag;
  return tag == 'I' || tag == 'S';
}

std::vector<Entry> read_internal_format(std::string_view text) { return Reader().read(text); }

}  // namespace cgtseq
