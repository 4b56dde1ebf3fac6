#include "cgtseq/bfile/entries/entry.hpp"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "cgtseq/bfile/entries/internal_format.hpp"
#include "cgtseq/error.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/request.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// Text that is copied from the OEIS's pages has no-break spaces.
std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; (at = text.find(no_break_space)) != std::string_view::npos;
       text.remove_prefix(at + no_break_space.size())) {
    plain.append(text.substr(0, at)).push_back(' ');
  }
  return plain.append(text);
}

std::string_view opening(std::string_view text) {
  consume(text, byte_order_mark);
  return trim(text);
}

bool is_json(std::string_view text) {
  text = opening(text);
  if (consume(text, "[")) {
    return trim(text).starts_with('{') || trim(text).starts_with(']');
  }
  return text == "null" || (consume(text, "{") && trim(text).starts_with('"'));
}

std::optional<std::int64_t> number_in(std::string_view text) {
  text = trim(text);
  std::int32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

// Takes a line such as "A106486 ,0,1,1,2," and returns its terms. Any other line gives nothing.
std::optional<std::string_view> stripped_terms(std::string_view line) {
  const std::string_view id = leading_id(line);
  if (id.empty()) {
    return std::nullopt;
  }
  std::string_view list = trim(line.substr(id.size()));
  const bool is_list = consume(list, ",") && made_of(list, "0123456789-, ") &&
                       list.find(',') != std::string_view::npos;
  return is_list ? std::optional(list) : std::nullopt;
}

// The terms on a line of a stripped file. A blank line or a comment has none.
std::optional<std::string_view> terms_on_line(std::string_view line, std::uint64_t place) {
  const std::optional<std::string_view> list = stripped_terms(line);
  const bool has_no_terms = !leading_id(line).empty() && made_of(line.substr(7), ", ");
  if (!list && !has_no_terms && !line.empty() && !line.starts_with('#')) {
    throw unreadable(
        place, line,
        formatted("'{}' is not an A-number and its terms, as the lines of a stripped file are",
                  excerpt(line)));
  }
  return list;
}

std::vector<Entry> read_stripped(std::string_view text) {
  std::vector<Entry> entries;
  consume(text, byte_order_mark);
  for (std::uint64_t place = 1; !text.empty(); ++place) {
    const std::string_view line = trim(take_line(text));
    if (const std::optional<std::string_view> list = terms_on_line(line, place)) {
      Entry& entry = entries.emplace_back();
      entry.id = leading_id(line);
      entry.is_stripped = true;
      entry.add_terms(*list, place);
    }
  }
  return entries;
}

std::vector<Entry> read_json(std::string_view text) try {
  const nlohmann::json whole = nlohmann::json::parse(text);
  const nlohmann::json& results = whole.contains("results") ? whole.at("results") : whole;
  std::vector<Entry> entries;
  const auto add = [&](const nlohmann::json& item) {
    Entry& entry = entries.emplace_back();
    entry.id = formatted("A{:06}", item.at("number").get<std::uint64_t>());
    entry.set_offset(item.at("offset").get<std::string>(), 0);
    entry.add_terms(item.at("data").get<std::string>(), 0);
  };
  if (results.is_object()) {
    add(results);
  } else {
    std::for_each(results.begin(), results.end(), add);
  }
  return entries;
} catch (const nlohmann::json::exception& error) {
  std::string_view reason = error.what();
  reason.remove_prefix(reason.find("] ") + 2);
  throw InputError("not the JSON of an OEIS entry: " + one_line(reason.substr(0, 200)));
}

using EntryReader = std::vector<Entry> (*)(std::string_view);

// Chooses the reader for a file of entries. Returns null for a b-file, in which a line begins with
// a digit.
EntryReader reader_for(std::string_view start) {
  if (is_json(start)) {
    return read_json;
  }
  for (start = opening(start); !start.empty();) {
    const std::string_view line = trim(take_line(start));
    if (opens_internal_entry(line)) {
      return read_internal_format;
    }
    if (stripped_terms(line)) {
      return read_stripped;
    }
    if (line.starts_with("```") && is_json(start)) {
      throw InputError(
          "the JSON stands inside a Markdown fence; remove the lines with ``` and any text around "
          "them");
    }
    if (!line.empty() && is_digit(line[0])) {
      break;
    }
  }
  return nullptr;
}

}  // namespace

void Entry::add_terms(std::string_view list, std::uint64_t line) {
  do {
    const std::string_view term = list.substr(0, list.find(','));
    list.remove_prefix(term.size());
    terms.push_back({std::string(trim(term)), line});
  } while (consume(list, ",") && !trim(list).empty());
}

std::string Entry::Term::as_line(const Signed& index) const {
  if (!all_digits(std::string_view(text).substr(text.starts_with('-') ? 1 : 0))) {
    throw unreadable(line, text, formatted("'{}' is not a term", excerpt(text)));
  }
  return formatted("{} {}\n", index.to_string(Form::decimal), text);
}

void Entry::require_complete() const {
  if (!offset && !is_stripped) {
    throw InputError("the entry has no %O line, so the index of its first term is unknown");
  }
  if (terms.empty()) {
    throw InputError(
        formatted("no terms: the entry{}{} has no %S line", id.empty() ? "" : " of ", id));
  }
}

void Entry::set_offset(std::string_view text, std::uint64_t line) {
  const std::size_t comma = text.find(',');
  const bool has_second = comma != std::string_view::npos;
  const std::optional<std::int64_t> first = number_in(text.substr(0, comma));
  const auto second = has_second ? number_in(text.substr(comma + 1)) : std::nullopt;
  if (!first || has_second != second.has_value()) {
    throw unreadable(line, text,
                     formatted("the entry's offset '{}' is not one or two numbers", excerpt(text)));
  }
  if (offset) {
    throw unreadable(line, text,
                     "the entry has a second %O line; a %S line may be missing above it");
  }
  offset = {*first, second, line};
}

std::string_view leading_id(std::string_view text) {
  const bool has_id = text.starts_with('A') && leading_digits(text.substr(1)).size() == 6;
  return text.substr(0, has_id ? 7 : 0);
}

bool is_entry(std::string_view start) { return reader_for(with_plain_spaces(start)) != nullptr; }

std::string rest_of_entries(std::string text, ChunkReader& reader) {
  std::vector<char> buffer;
  for (std::string_view more; !(more = reader.next(buffer)).empty();) {
    if (text.append(more).size() > most_entry_bytes) {
      limits::refuse("the file of entries is too long", most_entry_bytes,
                     "bytes; grep can pick out one A-number");
    }
  }
  return text;
}

std::vector<Match> identify(std::span<const Signed> terms, const Input& stripped) {
  if (terms.empty()) {
    throw InputError("there are no terms to identify");
  }
  std::string wanted = ",";
  for (const Signed& term : terms) {
    wanted.append(term.to_string(Form::decimal)).push_back(',');
  }
  const std::unique_ptr<Source> source = open(stripped);
  ChunkReader reader(*source);
  std::vector<char> buffer;
  std::vector<Match> matches;
  std::string list;
  std::uint64_t place = 0;
  for (std::string_view text; !(text = reader.next(buffer)).empty();) {
    for (consume(text, byte_order_mark); !text.empty();) {
      const std::string_view line = trim(take_line(text));
      if (const std::optional<std::string_view> listed = terms_on_line(line, ++place)) {
        // Only a comma shows that the last term is whole.
        std::erase(list.assign(",").append(*listed), ' ');
        if (const std::size_t at = list.find(wanted); at != std::string::npos) {
          matches.push_back({std::string(leading_id(line)), static_cast<std::uint64_t>(std::count(
                                                                list.data(), &list[at + 1], ','))});
        }
      }
    }
    report_progress(Progress::Unit::bytes, reader.bytes_read(), source->size());
  }
  return matches;
}

std::vector<Entry> read_entries(std::string_view file) {
  const std::string text = with_plain_spaces(file);
  const EntryReader reader = reader_for(text);
  std::vector<Entry> entries = reader != nullptr ? reader(text) : std::vector<Entry>();
  if (entries.empty()) {
    throw InputError("no terms: the file holds no OEIS entry with terms");
  }
  return entries;
}

}  // namespace cgtseq
