#include "cgtseq/bfile/write/file_name.hpp"

#include "cgtseq/bfile/read/title.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/integer/radix.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

std::string_view last_part(std::string_view path) { return path.substr(path.rfind('/') + 1); }

[[noreturn]] void refuse_name(std::string_view path, std::string_view problem) {
  throw InputError({.cause = Cause::other_sequence,
                    .text = formatted("{} is not written: {}", one_line(path), problem),
                    .values = {{"sequences", sequence_in_name(path)}}});
}

[[noreturn]] void refuse_sequence_for(std::string_view path, std::string_view id) {
  refuse_name(path, formatted("it is named for {}, but would hold {}; name it b{}.txt",
                              sequence_in_name(path), id, id.substr(1)));
}

void require_start(std::string_view path, const Signed& first, unsigned offset) {
  if (first != offset) {
    refuse_name(path, formatted("the OEIS requires it to start at the offset, n = {}, but it would "
                                "start at n = {}; start there, or give it another name, such as "
                                "part.txt",
                                offset, brief_signed(first)));
  }
}

}  // namespace

std::string sequence_in_name(std::string_view path) {
  const std::vector<std::string> found = a_numbers_in(last_part(path));
  return found.empty() ? "" : found.front();
}

bool is_named_as_bfile(std::string_view path) {
  const std::string name = lower_case(last_part(path));
  return name.size() == 11 && name.starts_with('b') && all_digits(name.substr(1, 6)) &&
         name.ends_with(".txt");
}

void require_fitting_name(std::string_view path, const Definition& definition,
                          const Integer& first) {
  const std::string named = sequence_in_name(path);
  if (!named.empty() && !definition.formula && named != definition.info.id) {
    refuse_sequence_for(path, definition.info.id);
  }
  if (is_named_as_bfile(path)) {
    const Row* const entry = find_sequence(named);
    require_start(path, first, entry != nullptr ? entry->info.offset : definition.info.offset);
  }
}

EntryCheck::EntryCheck(std::string_view path, const Definition& definition,
                       Definition (*define_entry)(const Row&))
    : path_(path) {
  if (const Row* const entry = is_named_as_bfile(path) && definition.formula
                                   ? find_sequence(sequence_in_name(path))
                                   : nullptr) {
    Definition known = define_entry(*entry);
    known.budget = definition.budget;
    entry_.emplace(known);
  }
}

void EntryCheck::compare(std::string_view lines) try {
  if (!entry_ || lines.empty()) {
    return;
  }
  entry_->start(from_digits(leading_digits(lines)),
                static_cast<std::uint64_t>(std::ranges::count(lines, '\n')));
  while (!entry_->finished()) {
    for (std::string_view theirs = entry_->next(std::size_t{64} << 10); !consume(lines, theirs);) {
      const std::string_view expected = take_line(theirs);
      const std::string_view found = take_line(lines);
      if (const std::string_view n = leading_digits(found); found != expected) {
        refuse_name(path_, formatted("it is named for {0}, but {0}({1}) is {2}, and the formula "
                                     "gives {3}; give it another name, such as new.txt",
                                     sequence_in_name(path_), excerpt(n),
                                     excerpt(expected.substr(n.size() + 1)),
                                     excerpt(found.substr(n.size() + 1))));
      }
    }
  }
} catch (const LimitError&) {
  entry_.reset();
}

void require_fitting_name(std::string_view path, const Input& mended,
                          const std::optional<Signed>& offset) {
  if (!is_named_as_bfile(path)) {
    return;
  }
  const std::string named = sequence_in_name(path);
  if (is_named_as_bfile(mended.path()) && sequence_in_name(mended.path()) != named) {
    refuse_sequence_for(path, sequence_in_name(mended.path()));
  }
  if (const Row* const entry = find_sequence(named); entry != nullptr && offset) {
    require_start(path, *offset, entry->info.offset);
  }
}

}  // namespace cgtseq
