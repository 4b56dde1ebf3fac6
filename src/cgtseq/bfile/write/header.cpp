#include "cgtseq/bfile/write/header.hpp"

#include <algorithm>
#include <array>

#include "cgtseq/bfile/check/lint.hpp"
#include "cgtseq/bfile/read/title.hpp"
#include "cgtseq/cgtseq.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

bool is_mark_of_server(std::string_view line) {
  return lower_case(line).find("synthesized from sequence entry") != std::string::npos;
}

// A credit such as "terms 0..99 from A. Author" stays true when later terms are added.
bool gives_credit(std::string_view line) {
  const std::string lower = lower_case(line);
  const std::size_t from = lower.find(" from ");
  const std::string_view source = std::string_view(lower).substr(std::min(from + 6, lower.size()));
  const bool is_from_someone = from != std::string::npos && leading_letters(source).size() > 0 &&
                               !source.starts_with("n ") && !source.starts_with("n=");
  return is_from_someone || lower.find(" by ") != std::string::npos;
}

// Whether a number after this text is the last index of a range that starts at `first`.
bool leads_to_last_index(std::string_view text, const std::string& first) {
  constexpr std::size_t context = 40;
  std::string before =
      lower_case(text.substr(text.size() - std::min(text.size(), context + first.size())));
  std::erase(before, ' ');
  const auto ends_with = [&before](std::string_view end) { return before.ends_with(end); };
  if (std::ranges::any_of(std::to_array<std::string_view>({"n<=", "upto", "ton=", "throughn="}),
                          ends_with)) {
    return true;
  }
  for (const std::string_view link : {"..", "...", ",...,", "-", "to", "through"}) {
    const std::string start = formatted("{}{}", first, link);
    if (ends_with(formatted("a({}){}a(", first, link))) {
      return true;
    }
    if (ends_with(start)) {
      // A range in a formula, or that of another variable, is not the range of the file.
      const std::string_view name(before.data(), before.size() - start.size());
      return name.ends_with("n=") || name.ends_with("nin[") ||
             !(name.ends_with('=') || name.ends_with('[') || name.ends_with('(') ||
               name.ends_with("rows"));
    }
  }
  return false;
}

bool counts_terms(std::string_view after) {
  const std::string noun = lower_case(leading_letters(trim(after)));
  return noun == "terms" || noun == "term" || noun == "values" || noun == "entries";
}

// Takes a number, whose digits may be in groups with commas, and returns its digits.
std::string take_number(std::string_view& text) {
  std::string digits(leading_digits(text));
  text.remove_prefix(digits.size());
  for (; text.starts_with(',') && leading_digits(text.substr(1)).size() == 3;
       text.remove_prefix(4)) {
    digits += text.substr(1, 3);
  }
  return digits;
}

std::string count_of(const StatedRange& range) {
  return mpz_class(mpz_class(range.last, 10) - mpz_class(range.first, 10) + 1).get_str();
}

}  // namespace

std::string header_of(const std::vector<std::string>& comments) {
  std::string header;
  for (std::string_view comment : comments) {
    if (lower_case(comment).find("b-file synthesized from sequence entry") != std::string::npos) {
      throw InputError("that comment marks the files that the OEIS server makes by itself");
    }
    do {
      const std::string_view line = take_line(comment);
      const std::string_view mark = line.empty() ? "#" : "# ";
      header += formatted("{}{}\n", line.starts_with('#') ? "" : mark, printable(line));
    } while (!comment.empty());
  }
  return header;
}

std::optional<std::string> after_growth(std::string_view line, const StatedRange& before,
                                        const StatedRange& after) {
  if (before != after && is_mark_of_server(line)) {
    return std::nullopt;
  }
  std::string stated = restated(line, after);
  if (before.last.empty() || gives_credit(stated)) {
    return stated;
  }
  std::string mended;
  for (std::string_view rest = stated; !rest.empty();) {
    const std::string_view unread = rest;
    if (!is_digit(rest[0])) {
      rest.remove_prefix(std::max<std::size_t>(leading_name(rest).size(), 1));
    } else if (const std::string number = take_number(rest);
               number == before.last && leads_to_last_index(mended, before.first)) {
      mended += after.last;
      continue;
    } else if (number == count_of(before) && counts_terms(rest)) {
      mended += count_of(after);
      continue;
    }
    mended += unread.substr(0, unread.size() - rest.size());
  }
  return mended;
}

// A major release may give a formula another meaning, and a file that it reads may change.
SourceRecord::SourceRecord(const Definition& definition) {
  constexpr std::size_t most_shown = 900;
  const std::string_view source =
      definition.formula ? trim(definition.info.formula) : definition.info.id;
  if (source.find('@') == std::string_view::npos) {
    std::string on_one_line(source);
    std::ranges::replace_if(on_one_line, is_space, ' ');
    source_ = printable(on_one_line);
  }
  if (source_.size() > most_shown) {
    source_.replace(most_shown, source_.size(), "...");
  }
  add(formatted("{}\n{}\n", source, definition.formula ? leading_digits(version()) : ""));
}

// The checksum is FNV-1a.
void SourceRecord::add(std::string_view lines) {
  for (const char byte : lines) {
    checksum_ = (checksum_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
}

std::string SourceRecord::line() const {
  return source_.empty()
             ? ""
             : formatted("{}{} (check {:016x})", source_record_start, source_, checksum_);
}

}  // namespace cgtseq
