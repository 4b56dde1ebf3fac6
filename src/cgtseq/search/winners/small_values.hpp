// The values that one thread has put in the place of small parts. Each thread has an engine of its
// own, so no lock is needed. A value's fingerprint depends only on its canonical form, so all the
// threads agree on it, and so does an engine that replaces this one.
#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "cgtseq/game/engine.hpp"
#include "cgtseq/game/thermograph.hpp"
#include "cgtseq/search/rules.hpp"

namespace cgtseq {

class SmallValues {
 public:
  /// Values that differ by an integer share a key, within runs of this many. So one entry of the
  /// table of facts serves them all, and a win with one value is a win with each higher one.
  static constexpr unsigned levels = 13;

  /// A value as one player sees it. Right sees its negative.
  struct View {
    Fingerprint key;
    unsigned level = 0;
  };
  struct Summary {
    std::array<View, 2> views;
    Bounds mean;
    /// This is 0 if the value is not hot.
    float temperature = 0;
    bool is_set = false;
  };

  [[nodiscard]] Engine& engine() { return engine_; }
  [[nodiscard]] std::uint64_t bytes() const {
    return engine_.bytes() + thermographs_.bytes() + memory_.held();
  }

  /// The reference is valid until the next call.
  [[nodiscard]] const Summary& summary(GameId game) {
    return game < summaries_.size() && summaries_[game].is_set ? summaries_[game] : summarize(game);
  }
  [[nodiscard]] GameId integer(std::int64_t count);
  /// Copies a value from another engine.
  [[nodiscard]] GameId copy_of(Engine& source, GameId game);

  /// The value of the part with this key, or no_game if it has not been stored.
  [[nodiscard]] GameId find(Fingerprint key) const {
    const std::uint32_t at =
        index_.find(key.high, [&](std::uint32_t other) { return parts_[other].key == key; });
    return at == IdTable::none ? no_game : parts_[at].value;
  }
  void store(Fingerprint key, GameId value);

 private:
  struct ValuedPart {
    Fingerprint key;
    GameId value;
  };

  const Summary& summarize(GameId game);
  Fingerprint fingerprint(GameId game, Side viewer);
  template <class Item>
  Item& entry_of(std::vector<Item>& by_id, GameId game);
  GameId copy_of(Engine& source, GameId game, std::unordered_map<GameId, GameId>& copies);

  Engine engine_;
  Thermographs thermographs_{engine_};
  Lease memory_;
  std::vector<Summary> summaries_;
  std::vector<std::array<Fingerprint, 2>> fingerprints_;
  IdTable index_;
  std::vector<ValuedPart> parts_;
  std::array<std::pair<std::int64_t, GameId>, 256> integers_{};  // recent ones; 0 is no id
};

}  // namespace cgtseq
