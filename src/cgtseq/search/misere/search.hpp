// Finds who wins a sum under misere play.
//
// No shortcut of normal play holds here: twins do not cancel, and a part has no value that could
// stand for it. So the search is over whole sums, each known by the sum of the fingerprints of its
// parts. The rules must give parts that keep all the moves of what they replace.
//
// If every part is impartial, more is true. A small part is replaced by its canonical form, as
// Lemoine and Viennot do. Two stars cancel, so of G and G + * only the simpler is kept, with one
// bit for the star. And a sum of tame games is answered as in Nim.
#pragma once

#include "cgtseq/search/misere/forms.hpp"
#include "cgtseq/search/winners/fact_table.hpp"
#include "cgtseq/search/winners/rulebook.hpp"

namespace cgtseq {

/// A position that is seen to come back throws InputError with Cause::cycle.
class MisereSearch final : detail::PartStack {
 public:
  using Form = MisereForms::Form;
  using Start = detail::Start;

  explicit MisereSearch(Meter& meter) : forms(meter), meter_(meter) {}

  [[nodiscard]] bool wins(Side starter, std::span<const Start> sum);
  /// The position must be impartial. The forms of its followers are kept, and shorten later
  /// searches.
  [[nodiscard]] Form form_of(const Start& position);

  MisereForms forms;

 private:
  using Part = detail::Part;

  // A key is the fingerprint of a list of words. The last word tells what the others mean, so that
  // things of different kinds never have the same list.
  static constexpr std::uint64_t of_form = 0;
  static constexpr std::uint64_t of_integer = 1;
  static constexpr std::uint64_t of_negative = 2;
  static constexpr std::uint64_t of_partizan_sum = 3;
  static constexpr std::uint64_t of_first_ruleset = 4;

  /// What is added up over the items of a sum.
  struct Tally {
    Fingerprint key;
    float cost = 0;
    /// How many items are not tame forms, and how many are firm ones.
    std::int32_t wild = 0;
    std::int32_t firm = 0;
    std::uint32_t nim_sum = 0;

    void add(const Tally& other);
    [[nodiscard]] Tally without(const Tally& other) const;
  };
  struct Item {
    enum class Kind : std::uint8_t { part, form, integer };

    Tally tally;
    /// The index of the part, the form, or the integer.
    std::int32_t which = 0;
    Kind kind = Kind::part;
    bool negated = false;
  };
  /// The sum that a move leaves: the items of its frame but one, and those from `first` to `end`.
  struct Move {
    Tally tally;
    std::uint32_t moved = 0;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    /// Whether there is a star beside an impartial sum, or whether Right is to move in any other.
    bool turn = false;
  };
  struct Frame {
    Move reached;
    std::size_t first_part = 0;
    std::size_t first_move = 0;
    std::size_t next_move = 0;
    std::uint64_t steps_before = 0;
  };

  void require_growth(std::size_t old_bytes, std::size_t new_bytes) override;
  void require_room(std::size_t parts) override;
  void tick() override;

  // These are in parts.cpp.
  void push_start(const Start& start);
  void push_options(std::size_t index, Side side);
  void label_parts(std::size_t first, std::uint32_t ruleset);
  [[nodiscard]] Form known_form(const Part& part);
  [[nodiscard]] Form form_of_part(std::size_t index);
  void keep_form(const Part& part, Form form);
  [[noreturn]] static void refuse_cycle();

  // These are in search.cpp.
  void add_item(const Item& item, Move& move);
  void add_form(Form form, Move& move);
  void add_integer(std::int64_t count, Move& move);
  void add_part(std::size_t index, bool negated, Move& move);
  void add_moves(const Move& sum, std::uint32_t place);
  [[nodiscard]] std::optional<bool> known_win(const Move& sum) const;
  [[nodiscard]] std::optional<bool> enter(Move sum);
  [[nodiscard]] std::optional<bool> try_next_move();
  void leave(bool is_won);

  Meter& meter_;
  std::uint64_t steps_counted_ = 0;
  Lease part_memory_;
  Lease position_memory_;
  std::vector<detail::Rulebook*> rulebooks_;
  std::vector<std::unique_ptr<detail::Expander>> expanders_;

  Lease index_memory_;
  IdTable form_index_;
  LeasedList<std::pair<Fingerprint, Form>> part_forms_;
  /// For each form that has been met, twice the simpler of it and it plus star, plus 1 for the
  /// second.
  LeasedList<std::uint32_t> mates_;

  bool is_impartial_ = false;
  FactTable table_;
  std::uint64_t filled_ = 0;
  LeasedList<Item> items_;
  LeasedList<Move> moves_;
  LeasedList<Frame> frames_;
};

}  // namespace cgtseq
