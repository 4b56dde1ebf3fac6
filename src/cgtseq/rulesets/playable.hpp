// The one kind of position. A board, a graph, a heap, Hackenbush, a call of a definition and a
// plain value each supply it, and sums/ answers every question about a sum of them.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "cgtseq/game/caches.hpp"
#include "cgtseq/rulesets/hackenbush/position.hpp"
#include "cgtseq/rulesets/searches.hpp"
#include "cgtseq/rulesets/sketch.hpp"

namespace cgtseq {

class Engine;
class Playable;

/// One of the games that are added in a sum.
struct Summand {
  std::shared_ptr<const Playable> game;
  bool negated = false;
};
using Summands = std::vector<Summand>;

/// How an operator made a value. Misere play cannot use the value itself, which is that of normal
/// play.
struct Derivation {
  /// What was applied, such as "cool".
  std::string_view name;
  /// The games whose sum it is, if it is one and they are few.
  std::optional<Summands> parts = std::nullopt;
};

/// A position never changes. Use it on one thread at a time.
class Playable {
 public:
  using Pointer = std::shared_ptr<const Playable>;
  /// Is given the parts that a move leaves. There may be none.
  using Visit = std::function<void(const Summands&)>;
  /// Finds who wins some positions of one ruleset beside a value.
  using OwnSearch = Outcome (*)(const Summands& positions, GameId beside, Engine& engine);
  using Picture = std::variant<std::monostate, Sketch, Position>;
  /// One move: whose it is, its place among that player's options, and the parts that it leaves.
  struct Choice {
    Side side = Side::left;
    std::size_t ordinal = 0;
    std::span<const Summand> parts;

    /// The one part that is left, which must be of this class.
    template <class Kind>
    [[nodiscard]] const Kind& left() const {
      return static_cast<const Kind&>(*parts.front().game);
    }
  };

  Playable() = default;
  /// A copy is made in order to be changed, so it does not keep the value.
  Playable(const Playable& /*other*/) {}
  Playable& operator=(const Playable& other) {
    value_ = &other == this ? value_ : std::nullopt;
    return *this;
  }
  virtual ~Playable() = default;

  /// Positions with the same key are the same.
  [[nodiscard]] virtual std::string key() const = 0;
  /// The position as users write it. It can be read back.
  [[nodiscard]] virtual std::string to_string(Searches& /*searches*/) const { return key(); }
  /// Whether it is a call of a ruleset, and not a value or a pair of braces.
  [[nodiscard]] virtual bool has_name() const { return true; }
  [[nodiscard]] virtual Picture picture() const { return {}; }
  /// About the steps that it takes to copy the position, to print it, or to start a search from it.
  [[nodiscard]] virtual std::uint64_t steps() const { return 0; }

  /// Throws LimitError if there are too many moves to go through.
  virtual void for_each_option(Side side, Searches& searches, const Visit& visit) const = 0;
  /// What a player would call one of those moves, such as "take vertex 3". It is empty if the move
  /// has no name.
  [[nodiscard]] virtual std::string name_of(const Choice& /*move*/, Searches& /*searches*/) const {
    return "";
  }
  /// Whether the players are known to have the same moves, from here to the end.
  [[nodiscard]] virtual bool is_impartial(Searches& searches) const;

  /// The value is found only once. A loopy position throws InputError with Cause::cycle.
  [[nodiscard]] GameId value(Searches& searches) const;

  /// Where the common search starts. A position that has no start joins that search as its value.
  [[nodiscard]] virtual std::optional<detail::Start> start(Searches& /*searches*/) const {
    return std::nullopt;
  }
  /// Whether the player is known to win the position by a strategy that needs no search.
  [[nodiscard]] virtual bool is_plainly_won(Side /*player*/, Side /*starter*/) const {
    return false;
  }
  [[nodiscard]] virtual OwnSearch own_search() const { return nullptr; }
  /// A start under rules whose parts keep all the moves of the position, and not only its value.
  /// It makes misere play quicker, which otherwise goes through for_each_option().
  [[nodiscard]] virtual std::optional<detail::Start> faithful_start(Searches& /*searches*/) const {
    return std::nullopt;
  }
  /// Returns null unless it is the result of an operator.
  [[nodiscard]] virtual const Derivation* derivation() const { return nullptr; }
  /// Returns null if play must end. Any other result stands for the rules of the position.
  [[nodiscard]] virtual const void* loopy_rules() const { return nullptr; }

  /// The size, if this is a Nim heap or a nimber whose options were not written.
  [[nodiscard]] virtual std::optional<Integer> nim_heap(Searches& /*searches*/) const {
    return std::nullopt;
  }
  /// What is left if that heap is lowered to this size.
  [[nodiscard]] virtual Summands lowered_to(const Integer& /*size*/, Searches& /*searches*/) const {
    return {};
  }

 protected:
  /// A position that has no start must override this.
  [[nodiscard]] virtual Game find_value(Searches& searches) const;

 private:
  mutable std::optional<Game> value_;
};

}  // namespace cgtseq
