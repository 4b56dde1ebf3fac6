#include "cgtseq/bfile/write/draft.hpp"

#include <algorithm>

#include "cgtseq/formula/first_place.hpp"
#include "cgtseq/formula/table_shape.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "formatted.hpp"

namespace cgtseq {

Draft::Draft(const Definition& definition, const TermsOptions& options)
    : definition_(definition), id_(definition.formula ? "" : definition.info.id) {
  if (const std::optional<Range>& range = options.range;
      range && range->first > definition.info.offset) {
    throw InputError({Cause::wrong_offset,
                      formatted("a draft starts at the offset, n = {0}; ask for {0}..{1}, or give "
                                "the sequence the offset {2}",
                                definition.info.offset, brief(range->last), brief(range->first))});
  }
  require_whole_table(definition);
  if (options.entry) {
    entry_ = read(*options.entry, limits::bfile_line);
    id_ = id_.empty() ? entry_.id : id_;
  }
  if (options.bfile) {
    bfile_ = read(*options.bfile, options.range ? options.range->count : data_field_length);
  }
}

Draft::File Draft::read(const Input& input, std::uint64_t most_terms) const try {
  TermFile source(input, id_);
  if (!id_.empty() && !source.entry_id().empty() && source.entry_id() != id_) {
    throw InputError(
        {Cause::other_sequence, formatted("this is {}, not {}", source.entry_id(), id_)});
  }
  if (source.lacks_offset()) {
    source.start_at(definition_.info.offset);
  }
  File file{input.path(), source.entry_id(), {}, {}};
  for (Integer n = definition_.info.offset; source.peek() != nullptr; n = n + 1, source.pop()) {
    poll_cancelled();
    const FileTerm& term = *source.peek();
    if (file.last = to_string(n); term.index != file.last) {
      throw InputError({Cause::wrong_index,
                        formatted("expected n = {}, found {}", file.last, excerpt(term.index)),
                        term.line});
    }
    if (file.terms.size() < most_terms) {
      file.terms.push_back(term);
    }
  }
  return file;
} catch (const Error& error) {
  error.rethrow(located(one_line(input.path()), error.finding()));
}

void Draft::list(Cursor& cursor, const Range& range, std::vector<Signed>& terms) {
  cursor.require_range(range);
  std::size_t length = 0;
  cursor.for_each(range.first, range.count, [&](const Signed& term) {
    const std::optional<std::string> text = decimal_within(term, limits::bfile_line);
    length += text ? text->size() + 1 : 0;
    if (!text || length > limits::bfile_line + 1) {
      terms.clear();
      limits::refuse("the terms are too long for an entry", limits::bfile_line, "characters");
    }
    terms.push_back(term);
  });
}

void Draft::require_same(const File& file, std::span<const std::string> terms) {
  for (std::size_t i = 0; i < std::min(terms.size(), file.terms.size()); ++i) {
    if (const FileTerm& term = file.terms[i]; term.value != terms[i]) {
      Finding finding{Cause::wrong_term,
                      formatted("the draft has another term at n = {}: {}, and not {}", term.index,
                                excerpt(terms[i]), excerpt(term.value)),
                      term.line};
      finding.text = located(one_line(file.path), finding);
      throw InputError(std::move(finding));
    }
  }
}

std::string Draft::field(char letter, std::string_view text) const {
  return text.empty() ? "" : formatted("%{}{}{} {}\n", letter, id_.empty() ? "" : " ", id_, text);
}

std::string Draft::offset_lines(std::span<const Signed> terms, bool may_search) const {
  const auto large =
      std::ranges::find_if(terms, [](const Signed& term) { return term.magnitude() > 1; });
  FirstLarge found{std::nullopt, terms.size()};
  try {
    if (large != terms.end()) {
      found.position = large - terms.begin() + 1;
    } else if (may_search) {
      found = first_large_term(definition_, terms.size());
    }
  } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): the terms are still written
  }
  if (found.position) {
    return field('O', formatted("{},{}", definition_.info.offset, *found.position));
  }
  return formatted(
      "{}# The second number of the offset is not known: none of the first {} has an absolute "
      "value above 1. If no term has, the number is 1.\n",
      field('O', std::to_string(definition_.info.offset)), counted(found.terms_searched, "term"));
}

// The terms go on three lines of about equal length, each but the last ending in a comma. The
// author's name and the date are left for the author, and so is the A-number of a new entry.
void Draft::write(std::span<const Signed> terms, bool is_whole, const Sink& sink) const {
  constexpr std::size_t usual_line = 69;
  std::vector<std::string> texts;
  for (const Signed& term : terms) {
    std::optional<std::string> text = decimal_within(term, limits::bfile_line);
    if (!text) {
      limits::refuse("the terms are too long for an entry", limits::bfile_line, "characters");
    }
    texts.push_back(*std::move(text));
  }
  require_same(entry_, texts);
  require_same(bfile_, texts);
  const std::uint64_t first_new = definition_.info.offset + old_terms();
  const std::uint64_t last = definition_.info.offset + (terms.size() - 1);
  if (first_new > last && bfile_.last.empty()) {
    throw InputError(formatted(
        "{} has the terms up to n = {} already; ask for later ones, and put those that do not fit "
        "the entry's {} characters in a b-file",
        one_line(entry_.path), entry_.last, data_field_length));
  }
  const std::string data = first_new > last ? "" : joined(texts, ",");
  const std::size_t width = std::max(usual_line, data.size() / 3);
  std::string lines;
  std::string_view rest = data;
  for (const char letter : {'S', 'T', 'U'}) {
    const std::string_view line = rest.substr(
        0, letter == 'U' ? rest.size() : std::min(rest.find(',', width - 1), rest.size()) + 1);
    rest.remove_prefix(line.size());
    lines += field(letter, line);
  }
  if (!bfile_.last.empty()) {
    const std::string_view id = id_.empty() ? "A000000" : std::string_view(id_);
    lines += field(
        'H', formatted("Your Name, <a href=\"/{}/b{}.txt\">Table of n, a(n) for n = {}..{}</a>", id,
                       id.substr(1), definition_.info.offset, bfile_.last));
  }
  if (entry_.last.empty()) {
    lines += offset_lines(terms, is_whole);
    lines += field('K', formatted("{}{}{}", data.find('-') == std::string::npos ? "nonn" : "sign",
                                  definition_.keywords.empty() ? "" : ",", definition_.keywords));
  } else if (first_new <= last) {
    lines += field('E', formatted("a({}){} from _Your Name_, Mon DD YYYY", first_new,
                                  first_new == last ? "" : formatted("-a({})", last)));
  }
  sink(lines);
}

}  // namespace cgtseq
