#pragma once

#include "cgtseq/sequence/definition.hpp"

namespace cgtseq {

/// A sequence that has an A-number.
struct Row {
  SequenceInfo info;
  std::unique_ptr<Terms> (*make_terms)() = nullptr;
  /// These are as in Definition.
  std::optional<std::uint64_t> last = std::nullopt;
  std::string_view beyond = {};
  const Measure* measure = nullptr;
  /// In place of make_terms, if all threads should share one Terms, as it must run from the start.
  std::unique_ptr<Terms> (*share_terms)() = nullptr;
  /// Where there is neither.
  std::string_view formula = {};
  /// If it is set, the formula's scans end at this heap.
  std::optional<std::uint64_t> searched_to = std::nullopt;
  /// These are as in Definition.
  std::optional<std::uint64_t> last_quick = std::nullopt;
  std::string_view keywords = {};
  bool is_zero_or_one = false;
};

/// Each by A-number.
[[nodiscard]] std::span<const Row> tree_rows();
[[nodiscard]] std::span<const Row> heap_rows();

/// All, by A-number.
[[nodiscard]] std::span<const Row> catalogue();

/// By A-number, with or without its letter, or by short name, in any letter case and with _ or -.
[[nodiscard]] const Row* find_sequence(std::string_view name);
/// Throws InputError for a name that two sequences could go by. The message spells theirs with this
/// sign between the words.
void require_one_sequence(std::string_view name, char hyphen);
/// Throws InputError, with a suggestion for a slip in a short name. An A-number gets none, since
/// nearly every one is a real entry.
[[noreturn]] void refuse_sequence(std::string_view name);

}  // namespace cgtseq
