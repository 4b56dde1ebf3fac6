// The search that finds the value of a position from those of all its followers. Clients use it
// through Search.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cgtseq/search/rules.hpp"

namespace cgtseq {
class SearchTable;
}  // namespace cgtseq

#pragma GCC visibility push(default)
namespace cgtseq::detail {

/// The interface between the compiled search and the positions, whose type it does not know.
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
      value,
      end_of_option,
      end_of_left_options
    };

    std::uint64_t word;  ///< the hash of a part, or an integer or nim-value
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
  void take_offers();
  void spend(std::uint64_t steps);
  /// The value of the one option that this function offers.
  [[nodiscard]] Game value_offered_by(const std::function<void()>& offering);

 private:
  friend class cgtseq::SearchTable;
  static constexpr std::size_t most_offers = 1024;
  std::vector<Offer> offers_;
  std::unique_ptr<SearchTable> table_;
};

template <class Rules>
class ValueSearch final : public PositionStore {
 public:
  using Position = PositionOf<Rules>;

  ValueSearch(GameStore& games, Rules& rules)
      : PositionStore(games, Impartial<Rules>), rules_(rules) {}

  [[nodiscard]] Game value(const Position& position) {
    return value_offered_by([&] { offer_option(position); });
  }

  using PositionStore::spend;
  void take_value(std::int64_t count) { offer({static_cast<std::uint64_t>(count), Kind::value}); }
  void take_part(Position part, bool negated) {
    if (const std::uint64_t steps = steps_for(rules_, part); steps > usual_steps) {
      spend(steps - usual_steps);
    }
    const std::uint64_t hash = hash_of(rules_, part);
    if constexpr (!std::is_trivially_copyable_v<Position>) {
      // The parts that wait are not counted against the budget, so they must not take much.
      constexpr std::size_t most_waiting_bytes = 1'000'000;
      waiting_bytes_ += bytes_outside(rules_, part);
      if (waiting_bytes_ > most_waiting_bytes) {
        take_offers();
      }
    }
    parts_.push_back(std::move(part));
    offer({hash, negated ? Kind::negated_part : Kind::part});
  }

 private:
  using Kind = Offer::Kind;

  void offer_options(std::uint32_t number) override {
    const Position position = positions_[number];  // a copy, as the list may grow
    const auto add = [this](const Position& option) { offer_option(option); };
    for_each_option(rules_, position, Side::left, add);
    if constexpr (!Impartial<Rules>) {
      offer({0, Kind::end_of_left_options});
      for_each_option(rules_, position, Side::right, add);
    }
  }

  void offer_option(const Position& option) {
    take_parts(rules_, option, *this);
    offer({0, Kind::end_of_option});
  }

  bool is_same(std::size_t part, std::uint32_t number) override {
    return parts_[part] == positions_[number];
  }

  std::size_t store(std::size_t part) override {
    const std::size_t outside = bytes_outside(rules_, parts_[part]);  // first, as it may throw
    positions_.push_back(std::move(parts_[part]));
    return (2 * sizeof(Position)) + outside;  // a list that moves is there twice
  }

  void forget_parts() override {
    parts_.clear();
    waiting_bytes_ = 0;
  }

  std::string describe(std::uint32_t number) override {
    if constexpr (requires { rules_.describe(positions_[number]); }) {
      return rules_.describe(positions_[number]);
    }
    return "";
  }

  Rules& rules_;
  std::vector<Position> positions_;
  std::vector<Position> parts_;
  std::size_t waiting_bytes_ = 0;
};

}  // namespace cgtseq::detail
#pragma GCC visibility pop
