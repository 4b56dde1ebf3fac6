#pragma once

#include "cgtseq/sequence/definition.hpp"

namespace cgtseq {

/// One row of the catalogue. Exactly one of make_terms, share_terms and formula says how its terms
/// are computed.
struct Row {
  SequenceInfo info;
  std::unique_ptr<Terms> (*make_terms)() = nullptr;
  /// Definition explains `last`, `beyond` and `measure`.
  std::optional<std::uint64_t> last = std::nullopt;
  std::string_view beyond = {};
  const Measure* measure = nullptr;
  /// This makes one Terms that all threads share. It suits a sequence that must be computed from
  /// its start.
  std::unique_ptr<Terms> (*share_terms)() = nullptr;
  /// A formula in n that gives the terms.
  std::string_view formula = {};
  /// If this is set, the formula's scans end at this heap.
  std::optional<std::uint64_t> searched_to = std::nullopt;
  /// Definition explains `last_quick`, `keywords` and `is_zero_or_one`.
  std::optional<std::uint64_t> last_quick = std::nullopt;
  /// How many of the first terms identify() tries as a start. Together they take milliseconds.
  std::uint64_t starts_sought = 500;
  std::string_view keywords = {};
  bool is_zero_or_one = false;

  [[nodiscard]] bool gives_nim_values() const {
    return info.definition.starts_with("Nim-") || info.definition.starts_with("Grundy value");
  }
  /// Whether its terms are the codes of trees.
  [[nodiscard]] bool gives_codes() const;
  [[nodiscard]] SequenceInfo described() const {
    SequenceInfo whole = info;
    whole.formula = formula;
    return whole;
  }
};

/// The rows of each family, in order of A-number.
[[nodiscard]] std::span<const Row> tree_rows();
[[nodiscard]] std::span<const Row> heap_rows();
[[nodiscard]] std::span<const Row> game_rows();

/// All the rows, in order of A-number.
[[nodiscard]] std::span<const Row> catalogue();

/// Finds a row by its A-number, with or without the A, or by its short name. Letter case does not
/// matter, and _ counts as -. Returns null if there is none.
[[nodiscard]] const Row* find_sequence(std::string_view name);
/// Throws InputError if the name could mean two sequences. The message writes their names with
/// `hyphen` between the words.
void require_one_sequence(std::string_view name, char hyphen);
/// Throws InputError for an unknown sequence, and suggests a short name that is close. It suggests
/// no A-number, since nearly every A-number is a real entry.
[[noreturn]] void refuse_sequence(std::string_view name);

}  // namespace cgtseq
