#include "cgtseq/bfile/write/file_name.hpp"

#include "cgtseq/bfile/read/title.hpp"
#include "cgtseq/formula/formula.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/sequence/cursor.hpp"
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

[[noreturn]] void refuse_term(std::string_view path, const Integer& n, const Signed& expected,
                              const Signed& found) {
  refuse_name(path, formatted("it is named for {0}, but {0}({1}) is {2}, and the formula "
                              "gives {3}; give it another name, such as new.txt",
                              sequence_in_name(path), brief(n), brief_signed(expected),
                              brief_signed(found)));
}

// A formula may reach further than the entry does, and the comparison ends there.
void require_same_terms(std::string_view path, const Definition& formula, const Row& entry,
                        const Range& range) {
  Cursor ours(formula);
  Definition known = define(entry);
  known.budget = formula.budget;
  Cursor theirs(std::move(known));
  Integer n = range.first;
  for (std::uint64_t left = range.count; left != 0;) {
    Run expected;
    try {
      expected = theirs.run(n, left);
    } catch (const LimitError&) {
      return;
    }
    const Run found = ours.run(n, expected.size());
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (found[i] != expected[i]) {
        refuse_term(path, n + i, expected[i], found[i]);
      }
    }
    left -= found.size();
    n = n + found.size();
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
                          const std::function<Range()>& range) {
  const std::string named = sequence_in_name(path);
  if (!named.empty() && !definition.formula && named != definition.info.id) {
    refuse_sequence_for(path, definition.info.id);
  }
  if (!is_named_as_bfile(path)) {
    return;
  }
  const Row* const entry = find_sequence(named);
  const Range indices = range();
  require_start(path, indices.first,
                entry != nullptr ? entry->info.offset : definition.info.offset);
  if (entry != nullptr && definition.formula) {
    require_same_terms(path, definition, *entry, indices);
  }
}

std::function<void(const Integer&, const Signed&)> term_check_for(std::string_view path,
                                                                  const Definition& definition) {
  const Row* const entry = is_named_as_bfile(path) && definition.formula
                               ? find_sequence(sequence_in_name(path))
                               : nullptr;
  return [path, theirs = entry != nullptr ? std::make_shared<Cursor>(define_start(*entry))
                                          : nullptr](const Integer& n, const Signed& term) mutable {
    try {
      if (theirs && theirs->at(n) != term) {
        refuse_term(path, n, theirs->at(n), term);
      }
    } catch (const LimitError&) {
      theirs = nullptr;
    }
  };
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
