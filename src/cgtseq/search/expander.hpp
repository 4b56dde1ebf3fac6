// Puts any rules behind the interface of the search for winners.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <unordered_map>

#include "cgtseq/search/values/value_search.hpp"
#include "cgtseq/search/winners/rulebook.hpp"

namespace cgtseq::detail {

template <class Type>
concept Word = (std::is_integral_v<Type> || std::is_enum_v<Type>) && sizeof(Type) <= 8;

/// A position that is all there is to know about it: a word, or a standard list of words. Another
/// range might hold more than its elements.
template <class Position>
inline constexpr bool is_plain = Word<Position>;
template <Word Item>
inline constexpr bool is_plain<std::vector<Item>> = true;
template <Word Item>
inline constexpr bool is_plain<std::basic_string<Item>> = true;
template <Word Item, std::size_t count>
inline constexpr bool is_plain<std::array<Item, count>> = true;

template <class Rules>
concept Fingerprinted = requires(Rules rules, const PositionOf<Rules>& position) {
  { rules.fingerprint(position) } -> std::same_as<Fingerprint>;
};
template <class Rules>
concept Sized = requires(Rules rules, const PositionOf<Rules>& position) { rules.size(position); };
template <class Rules>
concept Written = requires(Rules rules, const PositionOf<Rules>& position, std::string& text) {
  rules.write(position, text);
  { rules.read(text, position) } -> std::same_as<std::optional<PositionOf<Rules>>>;
};
template <class Rules>
concept Threaded = Rules::is_thread_safe && (Fingerprinted<Rules> || is_plain<PositionOf<Rules>>);

/// Rules of this library may claim this trait of a Rulebook.
template <class Rules>
concept MovesTakeTurns = Rules::moves_take_turns;

template <class Position>
Fingerprint plain_fingerprint(const Position& position) {
  if constexpr (Word<Position>) {
    return Fingerprint().with(static_cast<std::uint64_t>(position));
  } else {
    using Item = std::ranges::range_value_t<Position>;
    constexpr unsigned bits = 8 * sizeof(Item);
    Fingerprint key = Fingerprint().with(position.size());
    std::uint64_t word = 0;
    unsigned filled = 0;
    for (const Item item : position) {
      word |= static_cast<std::uint64_t>(item) << (64 - bits) >> filled;
      if (filled += bits; filled == 64) {
        key = key.with(std::exchange(word, 0));
        filled = 0;
      }
    }
    return key.with(word);
  }
}

/// Numbers the positions that can only be hashed and compared, since a hash need not tell them
/// apart. A position that has been forgotten gets a new number, and no number is used twice.
template <class Rules>
class Serials {
 public:
  using Position = PositionOf<Rules>;

  Serials(Rules& rules, std::uint64_t& last) : rules_(rules), last_(last) {}

  std::uint64_t number_of(const Position& position) {
    Hashed hashed{position, hash_of(rules_, position)};
    if (const auto found = recent_.find(hashed); found != recent_.end()) {
      return found->second;
    }
    const auto old = older_.find(hashed);
    const std::uint64_t number = old != older_.end() ? old->second : ++last_;
    constexpr std::size_t bytes_of_node = 56;
    recent_bytes_ += sizeof(Position) + bytes_of_node + bytes_outside(rules_, position);
    recent_.emplace(std::move(hashed), number);
    return number;
  }

  std::size_t keep_within(std::size_t bytes) {
    if (recent_bytes_ > bytes / 2) {
      older_ = std::exchange(recent_, {});
      older_bytes_ = std::exchange(recent_bytes_, 0);
    }
    return recent_bytes_ + older_bytes_;
  }

 private:
  struct Hashed {
    Position position;
    std::size_t hash;

    bool operator==(const Hashed& other) const {
      return hash == other.hash && position == other.position;
    }
  };
  struct Hash {
    std::size_t operator()(const Hashed& hashed) const noexcept { return hashed.hash; }
  };

  Rules& rules_;
  std::uint64_t& last_;
  std::unordered_map<Hashed, std::uint64_t, Hash> recent_;
  std::unordered_map<Hashed, std::uint64_t, Hash> older_;
  std::size_t recent_bytes_ = 0;
  std::size_t older_bytes_ = 0;
};

template <class Rules>
class ExpanderOf final : public Expander {
 public:
  using Position = PositionOf<Rules>;

  ExpanderOf(Rules& rules, PartStack& stack, std::uint64_t& last_serial)
      : rules_(rules), stack_(stack), serials_(rules_, last_serial) {}

  void push_start(const void* position) override {
    appraises_parts_ = true;  // in case push_parts() was cut short
    push_option(*static_cast<const Position*>(position));
  }

  void push_options(std::size_t index, Side side) override {
    const Position position = *positions_[index];  // a copy, as the list may grow
    // Rules of this library may give many parts at once. fill(i, part) completes a part, and
    // returns its position.
    const auto add_all = [this](std::size_t count, auto&& fill) {
      stack_.spend(count * usual_steps);
      const std::size_t first = stack_.size();
      const std::span<Part> parts = stack_.push(count);
      make_room(first + count);
      for (std::size_t i = 0; i < count; ++i) {
        Part part;
        positions_[first + i] = fill(i, part);
        parts[i] = part;
      }
    };
    if constexpr (requires { rules_.parts_of_options(position, add_all); }) {
      rules_.parts_of_options(position, add_all);
    } else {
      for_each_option(rules_, position, side,
                      [this](const Position& option) { push_option(option); });
    }
  }

  bool push_whole_options(std::size_t index, Side side, double least) override {
    const auto add = [&](const Position& option, Bounds mean) {
      stack_.spend(2);
      if ((side == Side::left ? mean.high : -mean.low) >= least) {
        stack_.spend(usual_steps);
        Part& part = stack_.push();
        part.kind = Part::Kind::whole;
        part.mean = mean;
        appraise(option, part);
        keep(option);
      }
    };
    // Rules of this library may take `least` too, and leave out the options that fall below it.
    if constexpr (requires { rules_.bounded_options(*positions_[index], side, least, add); }) {
      stack_.spend(4 * usual_steps);
      rules_.bounded_options(Position(*positions_[index]), side, least, add);
      return true;
    } else if constexpr (requires { rules_.bounded_options(*positions_[index], side, add); }) {
      rules_.bounded_options(Position(*positions_[index]), side, add);
      return true;
    } else {
      return false;
    }
  }

  void push_parts(std::size_t index, Side side, const Prospect& prospect) override {
    const Position option = *positions_[index];
    if constexpr (requires { rules_.is_refuted(option, side, prospect); }) {
      stack_.spend(4 * usual_steps);
      if (rules_.is_refuted(option, side, prospect)) {
        return;
      }
    }
    // If only one part is large, the search gives it the bounds of the whole.
    const std::size_t first = stack_.size();
    appraises_parts_ = false;
    push_option(option);
    appraises_parts_ = true;
    const auto is_large = [](const Part& part) { return part.kind > Part::Kind::small; };
    if (std::ranges::count_if(stack_.from(first), is_large) > 1) {
      for (std::size_t i = first; i < stack_.size(); ++i) {
        if (is_large(stack_[i])) {
          bound_and_appraise(*positions_[i], stack_[i]);
        }
      }
    }
  }

  bool write(std::size_t index, std::string& text) override {
    if constexpr (Written<Rules>) {
      rules_.write(*positions_[index], text);
    }
    return Written<Rules>;
  }

  bool push_written(std::string_view word, const void* start) override {
    if constexpr (Written<Rules>) {
      if (const std::optional<Position> position =
              rules_.read(word, *static_cast<const Position*>(start))) {
        push_start(&*position);
        return true;
      }
    }
    return false;
  }

  std::size_t keep_within(std::size_t bytes) override {
    const std::size_t held = (positions_.capacity() * sizeof(Position)) + bytes_outside_;
    if constexpr (needs_serials) {
      return held + serials_.keep_within(bytes);
    }
    return held;
  }

  void spend(std::uint64_t steps) { stack_.spend(steps); }
  void take_value(std::int64_t count) {
    stack_.spend(1);
    stack_.push().key.low = static_cast<std::uint64_t>(count);
  }

  void take_part(Position position, bool negated) {
    stack_.spend(steps_for(rules_, position));
    Part& part = stack_.push();
    part.key = key_of(position);
    part.kind = Part::Kind::unjudged;
    part.negated = negated;
    if constexpr (requires { rules_.is_small(position); }) {
      part.kind = rules_.is_small(position) ? Part::Kind::small : Part::Kind::large;
    }
    if (Impartial<Rules> || (appraises_parts_ && part.kind != Part::Kind::small)) {
      bound_and_appraise(position, part);
    }
    keep(std::move(position));
  }

 private:
  static constexpr bool needs_serials = !Fingerprinted<Rules> && !is_plain<Position>;
  struct NoSerials {
    NoSerials(Rules& /*rules*/, std::uint64_t& /*last*/) {}
  };

  void push_option(const Position& option) {
    const std::size_t before = stack_.size();
    take_parts(rules_, option, *this);
    if (stack_.size() == before) {
      take_value(0);
    }
    stack_[stack_.size() - 1].ends_option = true;
  }

  Fingerprint key_of(const Position& position) {
    if constexpr (Fingerprinted<Rules>) {
      return rules_.fingerprint(position);
    } else if constexpr (is_plain<Position>) {
      return plain_fingerprint(position);
    } else {
      return Fingerprint().with(serials_.number_of(position));
    }
  }

  void bound_and_appraise(const Position& position, Part& part) {
    if constexpr (requires { Bounds{rules_.bounds(position)}; }) {
      part.mean = rules_.bounds(position);
    }
    appraise(position, part);
  }

  void appraise(const Position& position, Part& part) {
    if constexpr (Sized<Rules>) {
      part.size = static_cast<float>(rules_.size(position));
    }
    if constexpr (!Impartial<Rules>) {
      const double middle = (part.mean.low + part.mean.high) / 2;
      part.score = std::isfinite(middle) ? static_cast<float>(middle) : 0;
      if constexpr (requires { rules_.score(position); }) {
        part.score += static_cast<float>(rules_.score(position));
      }
    }
  }

  void make_room(std::size_t count) {
    if (count > positions_.size()) [[unlikely]] {
      grow(2 * count);
    }
  }
  [[gnu::noinline]] void grow(std::size_t count) {
    stack_.require_growth(positions_.size() * sizeof(Position), count * sizeof(Position));
    positions_.resize(count);
  }

  // Stores the position of the part that was pushed last.
  void keep(Position position) {
    const std::size_t index = stack_.size() - 1;
    make_room(index + 1);
    if constexpr (!std::is_trivially_copyable_v<Position>) {
      bytes_outside_ += bytes_outside(rules_, position) -
                        (positions_[index] ? bytes_outside(rules_, *positions_[index]) : 0);
    }
    positions_[index].emplace(std::move(position));
  }

  // Each thread has a copy of the rules, so they may keep caches without locks.
  std::conditional_t<Threaded<Rules>, Rules, Rules&> rules_;
  PartStack& stack_;
  std::conditional_t<needs_serials, Serials<Rules>, NoSerials> serials_;
  std::vector<std::optional<Position>> positions_;
  /// The memory that those positions point to.
  std::size_t bytes_outside_ = 0;
  bool appraises_parts_ = true;
};

template <class Rules>
class RulebookOf final : public Rulebook {
 public:
  using Position = PositionOf<Rules>;

  RulebookOf(GameStore& games, Rules given, bool guides_search = Sized<Rules>)
      : Rulebook({.is_impartial = Impartial<Rules>,
                  .allows_threads = Threaded<Rules>,
                  .guides_search = guides_search,
                  .moves_take_turns = MovesTakeTurns<Rules>}),
        rules(std::move(given)),
        values(games, rules) {}

  [[nodiscard]] Start start(Position position) {
    return {this, std::make_shared<const Position>(std::move(position))};
  }

  std::unique_ptr<Expander> expander(PartStack& stack) override {
    return std::make_unique<ExpanderOf<Rules>>(rules, stack, last_serial_);
  }
  Game value(const void* position) override {
    return values.value(*static_cast<const Position*>(position));
  }

  Rules rules;
  ValueSearch<Rules> values;

 private:
  std::uint64_t last_serial_ = 0;
};

}  // namespace cgtseq::detail
