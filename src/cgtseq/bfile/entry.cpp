#include "cgtseq/bfile/entry.hpp"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/error.hpp"

namespace cgtseq {
namespace {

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

void add_terms(std::string_view list, std::uint64_t line, Entry& entry) {
  while (!trim(list).empty()) {
    const std::string_view term = list.substr(0, list.find(','));
    list.remove_prefix(term.size());
    consume(list, ",");
    entry.terms.push_back({std::string(trim(term)), line});
  }
}

std::int64_t first_number(std::string_view list) {
  const std::string_view text = trim(list.substr(0, list.find(',')));
  std::int32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) {
    throw InputError(formatted("the entry's offset '{}' is not a number", excerpt(list)));
  }
  return number;
}

std::vector<Entry> read_json(std::string_view text) try {
  const nlohmann::json whole = nlohmann::json::parse(text);
  const nlohmann::json& results = whole.contains("results") ? whole.at("results") : whole;
  std::vector<Entry> entries;
  const auto add = [&](const nlohmann::json& item) {
    Entry& entry = entries.emplace_back();
    entry.id = formatted("A{:06}", item.at("number").get<std::uint64_t>());
    entry.offset = first_number(item.at("offset").get<std::string>());
    add_terms(item.at("data").get<std::string>(), 0, entry);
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

std::vector<Entry> read_internal(std::string_view text) {
  std::vector<Entry> entries;
  consume(text, byte_order_mark);
  for (std::uint64_t number = 1; !text.empty(); ++number) {
    const std::string_view line = trim(take_line(text));
    if (line.size() < 3 || line[0] != '%' || !is_space(line[2])) {
      continue;
    }
    const char tag = line[1];
    std::string_view body = trim(line.substr(3));
    const std::string_view id =
        body.starts_with('A') && all_digits(body.substr(1, 6)) ? body.substr(0, 7) : "";
    body.remove_prefix(id.size());
    if (tag == 'S') {
      entries.emplace_back().id = id;
    }
    if (!entries.empty() && tag == 'O') {
      entries.back().offset = first_number(body);
    } else if (!entries.empty() && (tag == 'S' || tag == 'T' || tag == 'U')) {
      add_terms(body, number, entries.back());
    }
  }
  return entries;
}

}  // namespace

bool is_entry(std::string_view start) {
  if (is_json(start)) {
    return true;
  }
  for (start = opening(start); !start.empty();) {
    const std::string_view line = trim(take_line(start));
    if (line.starts_with("%S ") || line.starts_with("%S\t") || line.starts_with("%I ")) {
      return true;
    }
    if (!line.empty() && is_digit(line[0])) {
      break;
    }
  }
  return false;
}

std::vector<Entry> read_entries(std::string_view text) {
  std::vector<Entry> entries = is_json(text) ? read_json(text) : read_internal(text);
  if (entries.empty()) {
    throw InputError("no terms: the file holds no OEIS entry with terms");
  }
  return entries;
}

}  // namespace cgtseq
