// One search that finds the values of any short game from its rules. docs/rulesets.md shows how to
// write the rules of a new game.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "cgtseq/game/public.hpp"

namespace cgtseq {
class SearchTable;
}  // namespace cgtseq

#pragma GCC visibility push(default)
namespace cgtseq {

/// Says that a part has the same value as this position, or its negative if `negated` is set.
template <class Position>
struct Alike {
  Position position;
  bool negated = false;
};

/// A part whose value is an integer. A positive count is free moves for Left, and a negative one
/// for Right.
struct FreeMoves {
  std::int64_t count = 0;
};

/// The interface between the compiled search and the positions, whose type it does not know. Only
/// Search uses it.
class PositionStore {
 public:
  PositionStore(const PositionStore&) = delete;
  PositionStore& operator=(const PositionStore&) = delete;

  /// How many positions are in the table.
  [[nodiscard]] std::size_t size() const;

 protected:
  /// An entry in the list of what has been offered: a part of an option, or the end of an option.
  struct Offer {
    enum class Kind : std::uint8_t {
      part,
      negated_part,
      free_moves,
      end_of_option,
      end_of_left_options
    };

    std::uint64_t word;  ///< the hash of a part, or the count of free moves
    Kind kind;
  };

  PositionStore(GameStore& games, bool is_impartial);
  virtual ~PositionStore();

  /// Offers the options of the stored position with this number.
  virtual void offer_options(std::uint32_t number) = 0;
  /// Parts are numbered from 0 as they are offered, and stored positions as they are stored.
  [[nodiscard]] virtual bool is_same(std::size_t part, std::uint32_t number) = 0;
  /// Returns the bytes that the position takes.
  virtual std::size_t store(std::size_t part) = 0;
  virtual void forget_parts() = 0;
  /// Names a position in a message. The text may be empty.
  [[nodiscard]] virtual std::string describe(std::uint32_t number) = 0;

  void offer(Offer entry) {
    offers_.push_back(entry);
    if (offers_.size() == most_offers) [[unlikely]] {
      take_offers();
    }
  }
  /// The value of the one option that this function offers.
  [[nodiscard]] Game value_offered_by(const std::function<void()>& offering);
  [[nodiscard]] bool is_win_for_mover(Game left_behind, Side mover);
  [[nodiscard]] std::uint64_t size_of_nimber(Game nimber);

 private:
  friend class SearchTable;
  static constexpr std::size_t most_offers = 1024;
  void take_offers();

  std::vector<Offer> offers_;
  std::unique_ptr<SearchTable> table_;
};

/// Finds values for a ruleset, and remembers them. Rules has a type Position, with == and
/// std::hash, and one of these, which calls add(option) for each move:
///
///     void options(const Position&, Side, auto&& add);
///     void options(const Position&, auto&& add);          // if the game is impartial
///
/// It may also have any of these:
///
///     void split(const Position&, auto&& add);   // adds its parts: Positions or FreeMoves
///     Position normal(const Position&);          // or Alike<Position>: one for all alike
///     std::size_t hash(const Position&);         // in place of std::hash
///     std::size_t bytes(const Position&);        // the memory that it points to
///     std::string describe(const Position&);     // for messages
///
/// Each call has the budget of the Games, which must outlive the search, and the table counts
/// against its memory. A position that can come back throws InputError with Cause::cycle. After any
/// exception, one from the rules too, the search is still good. Use it on one thread at a time.
template <class Rules>
class Search final : private PositionStore {
 public:
  using Position = typename Rules::Position;
  static constexpr bool is_impartial = requires(Rules rules, const Position& position) {
    rules.options(position, std::declval<void (&)(const Position&)>());
  };

  explicit Search(GameStore& games, Rules rules = {})
      : PositionStore(games, is_impartial), rules_(std::move(rules)) {}

  [[nodiscard]] Game value(const Position& position) {
    return value_offered_by([&] { offer_option(position); });
  }

  [[nodiscard]] std::uint64_t nim_value(const Position& position)
    requires is_impartial
  {
    return size_of_nimber(value(position));
  }

  /// The first option with which this player wins, if there is one.
  [[nodiscard]] std::optional<Position> winning_move(const Position& position, Side side) {
    std::optional<Position> found;
    if (!is_win_for_mover(value(position), side == Side::left ? Side::right : Side::left)) {
      for_each_option(position, side, [&](const Position& option) {
        if (!found && is_win_for_mover(value(option), side)) {
          found = option;
        }
      });
    }
    return found;
  }

  using PositionStore::size;

 private:
  using Kind = Offer::Kind;

  struct PartTaker {
    Search& search;

    void operator()(const Position& part) const {
      if constexpr (requires { search.rules_.normal(part); }) {
        search.offer_part(search.rules_.normal(part));
      } else {
        search.offer_part(part);
      }
    }
    template <std::same_as<FreeMoves> Moves>
    void operator()(Moves moves) const
      requires(!is_impartial)
    {
      search.offer({static_cast<std::uint64_t>(moves.count), Kind::free_moves});
    }
  };

  template <class Visit>
  void for_each_option(const Position& position, Side side, Visit&& visit) {
    if constexpr (is_impartial) {
      rules_.options(position, visit);
    } else {
      rules_.options(position, side, visit);
    }
  }

  void offer_options(std::uint32_t number) override {
    const Position position = positions_[number];  // a copy, as the list may grow
    const auto add = [this](const Position& option) { offer_option(option); };
    for_each_option(position, Side::left, add);
    if constexpr (!is_impartial) {
      offer({0, Kind::end_of_left_options});
      for_each_option(position, Side::right, add);
    }
  }

  void offer_option(const Position& option) {
    const PartTaker add{*this};
    if constexpr (requires { rules_.split(option, add); }) {
      rules_.split(option, add);
    } else {
      add(option);
    }
    offer({0, Kind::end_of_option});
  }

  void offer_part(Alike<Position> alike) { offer_part(std::move(alike.position), alike.negated); }
  void offer_part(Position part, bool negated = false) {
    std::uint64_t hash = 0;
    if constexpr (requires { rules_.hash(part); }) {
      hash = rules_.hash(part);
    } else {
      hash = std::hash<Position>()(part);
    }
    parts_.push_back(std::move(part));
    offer({hash, negated ? Kind::negated_part : Kind::part});
  }

  bool is_same(std::size_t part, std::uint32_t number) override {
    return parts_[part] == positions_[number];
  }

  std::size_t bytes_outside(const Position& position) {
    if constexpr (requires { std::size_t{rules_.bytes(position)}; }) {
      return rules_.bytes(position);
    } else if constexpr (std::ranges::sized_range<Position> &&
                         !std::is_trivially_copyable_v<Position>) {
      return std::ranges::size(position) * sizeof(std::ranges::range_value_t<Position>);
    }
    return 0;
  }

  std::size_t store(std::size_t part) override {
    const std::size_t outside = bytes_outside(parts_[part]);  // first, since the rules may throw
    positions_.push_back(std::move(parts_[part]));
    return (2 * sizeof(Position)) + outside;  // a list that moves is there twice
  }

  void forget_parts() override { parts_.clear(); }

  std::string describe(std::uint32_t number) override {
    if constexpr (requires { rules_.describe(positions_[number]); }) {
      return rules_.describe(positions_[number]);
    }
    return "";
  }

  Rules rules_;
  std::vector<Position> positions_;
  std::vector<Position> parts_;
};

}  // namespace cgtseq
#pragma GCC visibility pop
