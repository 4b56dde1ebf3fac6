#include "cgtseq/sequence/catalogue.hpp"

#include <array>

#include "cgtseq/integer/print.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// Brings a typed name to the catalogue's spelling. For example, "a57300" and "57300" become
// "A057300".
std::string normal_name(std::string_view typed) {
  std::string lower = lower_case(trim(typed));
  std::ranges::replace(lower, '_', '-');
  std::string_view digits = lower;
  consume(digits, "a");
  return all_digits(digits) ? formatted("A{:0>6}", digits) : lower;
}

std::vector<SequenceInfo> described(std::span<const Row> rows) {
  std::vector<SequenceInfo> all;
  for (const Row& row : rows) {
    all.push_back(row.described());
  }
  return all;
}

}  // namespace

bool SequenceInfo::mentions(std::string_view text) const {
  const std::string all = lower_case(formatted("{} {} {}", id, name, definition));
  std::string words = with_each_replaced(lower_case(text), "’", "'");
  for (const std::string_view link :
       std::array<std::string_view, 4>{"–", "-", "_", no_break_space}) {
    words = with_each_replaced(words, link, " ");
  }
  for (std::string_view rest = trim(words); !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    if (all.find(word) == std::string::npos && normal_name(word) != id) {
      return false;
    }
    rest = trim(rest.substr(word.size()));
  }
  return true;
}

std::string Definition::term_name(std::string_view n) const {
  return formatted("{}({})", formula ? "a" : info.id, n);
}

void Definition::require_in_domain(const Integer& n) const {
  if (n < info.offset) {
    throw InputError({.cause = Cause::outside_domain,
                      .text = formatted("{} starts at its offset, n = {}; it has no term {}",
                                        info.id, info.offset, brief(n)),
                      .values = {{"n", brief(n)}, {"offset", std::to_string(info.offset)}}});
  }
  if (last && n > *last) {
    throw LimitError(
        {.cause = Cause::beyond_reach,
         .text = formatted("{} is beyond reach: {}; the last term within reach is n = {}",
                           term_name(brief(n)), beyond, *last),
         .values = {{"n", brief(n)}, {"limit", std::to_string(*last)}}});
  }
}

std::span<const Row> catalogue() {
  static const std::vector<Row> all = [] {
    std::vector<Row> rows;
    rows.reserve(tree_rows().size() + heap_rows().size() + game_rows().size());
    for (const std::span<const Row> family : {tree_rows(), heap_rows(), game_rows()}) {
      const auto added = rows.insert(rows.end(), family.begin(), family.end());
      std::ranges::inplace_merge(rows, added, {}, [](const Row& row) { return row.info.id; });
    }
    return rows;
  }();
  return all;
}

std::vector<SequenceInfo> sequences() { return described(catalogue()); }

std::vector<SequenceInfo> sequences(Family family) {
  return described(
      std::array{tree_rows(), heap_rows(), game_rows()}.at(static_cast<std::size_t>(family)));
}

const Row* find_sequence(std::string_view name) {
  const std::string wanted = normal_name(name);
  for (const Row& row : catalogue()) {
    if (row.info.id == wanted || row.info.name == wanted) {
      return &row;
    }
  }
  return nullptr;
}

void require_one_sequence(std::string_view name, char hyphen) {
  if (normal_name(name) == "grundy") {
    throw InputError({Cause::two_meanings,
                      formatted("'grundy' may mean two sequences: write grundys{0}game (A002188) "
                                "for the nim-values of Grundy's game, or grundy{0}value (A034798) "
                                "for the Grundy value of the impartial game with code n",
                                hyphen)});
  }
}

void refuse_sequence(std::string_view name) {
  const std::string typed = normal_name(name);
  const bool names_bfile = typed.starts_with('b') && all_digits(typed.substr(1, 6));
  const std::string wanted = names_bfile ? 'A' + typed.substr(1, 6) : typed;
  Suggestion suggestion(wanted);
  for (const Row& row : catalogue()) {
    suggestion.offer(row.info.id == wanted ? row.info.id : row.info.name);
  }
  Finding unknown{.cause = Cause::unknown_sequence,
                  .text = formatted("unknown sequence '{}'", excerpt(name)),
                  .values = {{"found", std::string(name)}}};
  if (!suggestion.best().empty()) {
    unknown.text += formatted("; did you mean {}?", suggestion.best());
    unknown.values["suggestion"] = suggestion.best();
  }
  throw InputError(std::move(unknown));
}

}  // namespace cgtseq
