// A written game as the games that are added in it, each of which keeps its own moves.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "cgtseq/notation/position.hpp"

namespace cgtseq {

/// A game that is not a position of any ruleset.
struct WrittenValue {
  GameId value = no_game;
  /// Whether its options were written out. If not, it has those of its canonical form.
  bool has_options = false;
  std::array<std::vector<GameId>, 2> options = {};
};

class Summand {
 public:
  /// Is given what a move leaves in the place of the summand: no summand, one, or two.
  using Visit = std::function<void(const std::vector<Summand>&)>;

  /// Takes a WrittenValue, or anything that makes a WrittenPosition.
  template <class Kind>
  Summand(Kind game, bool negated)
      : held_(std::make_shared<Held>(std::move(game))), negated_(negated) {}

  /// These return null if it is of another kind. They ignore the sign.
  [[nodiscard]] const WrittenValue* as_value() const {
    return std::get_if<WrittenValue>(&held_->game);
  }
  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(std::get_if<WrittenPosition>(&held_->game));
  }

  [[nodiscard]] bool is_negated() const { return negated_; }
  [[nodiscard]] Summand negative() const;

  /// The value, with the sign. It is found only once.
  [[nodiscard]] GameId value(PositionTables& tables) const;
  /// The text, without the sign.
  [[nodiscard]] std::string to_string(GameStore& games) const;

  /// About the steps that it takes to copy it, or to print it.
  [[nodiscard]] std::uint64_t steps() const;

  /// The size, if this is a Nim heap or a nimber whose options were not written.
  [[nodiscard]] std::optional<Integer> nim_heap(Engine& engine) const;
  /// What is left if that heap is lowered to this size.
  [[nodiscard]] std::vector<Summand> lowered_to(const Integer& size, Engine& engine) const;

  /// Throws LimitError if a heap has too many moves to go through.
  void for_each_option(Side side, Engine& engine, const Visit& visit) const;

 private:
  struct Held {
    explicit Held(WrittenPosition position) : game(std::move(position)) {}
    explicit Held(WrittenValue written) : game(std::move(written)) {}

    std::variant<WrittenPosition, WrittenValue> game;
    GameId value = no_game;
  };

  [[nodiscard]] std::vector<Summand> heaps_of(std::initializer_list<Integer> sizes) const;
  void for_each_heap_option(const Heap& heap, Engine& engine, const Visit& visit) const;

  std::shared_ptr<Held> held_;
  bool negated_;
};

}  // namespace cgtseq
