// A position of a built-in ruleset that the common search plays, such as a board or a graph.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cgtseq/search/expander.hpp"

namespace cgtseq {

/// The searches of one piece of work. Positions with the same rules share one, and so share
/// results.
class Searches {
 public:
  explicit Searches(GameStore& games) : games_(games) {}

  [[nodiscard]] detail::SumSolver& solver() { return solver_ ? *solver_ : solver_.emplace(games_); }

  /// The position under these rules. Rules that have the same name must be the same.
  template <class Rules>
  [[nodiscard]] detail::Start start(const std::string& name, const Rules& rules,
                                    typename Rules::Position position) {
    std::unique_ptr<detail::Rulebook>& book = books_[name];
    if (!book) {
      book = std::make_unique<detail::RulebookOf<Rules>>(games_, rules);
    }
    return static_cast<detail::RulebookOf<Rules>&>(*book).start(std::move(position));
  }

  /// Keeps alive something that stored positions point to.
  void keep(const std::shared_ptr<const void>& object) { kept_[object.get()] = object; }

 private:
  GameStore& games_;
  std::map<const void*, std::shared_ptr<const void>> kept_;
  std::map<std::string, std::unique_ptr<detail::Rulebook>> books_;
  std::optional<detail::SumSolver> solver_;
};

/// A cache that rules may keep. A copy of the rules starts with an empty one, so no two threads
/// share it.
template <class Cache>
class OwnCache {
 public:
  OwnCache() = default;
  OwnCache(const OwnCache& /*other*/) {}
  OwnCache& operator=(const OwnCache&) = delete;
  ~OwnCache() = default;

  [[nodiscard]] Cache& get() const {
    return cache_ ? *cache_ : *(cache_ = std::make_unique<Cache>());
  }

 private:
  mutable std::unique_ptr<Cache> cache_;
};

/// What a picture of a position shows. Neighbouring squares are one unit apart, and y points down.
struct Sketch {
  struct Spot {
    double x = 0;
    double y = 0;
    /// One of the letters that boards are written with, or ! for a poisoned square.
    char letter = '.';
    /// The name of a vertex.
    std::string label = {};
  };

  /// A sketch with more spots and edges than this is not drawn, and so need not be finished.
  static constexpr std::size_t most_marks = 20'000;

  bool is_graph = false;
  std::vector<Spot> spots = {};
  std::vector<std::pair<std::size_t, std::size_t>> edges = {};
};

class Playable {
 public:
  using Pointer = std::shared_ptr<const Playable>;
  using Visit = std::function<void(Pointer)>;

  virtual ~Playable() = default;

  /// The whole call, as users write it. It can be read back.
  [[nodiscard]] virtual std::string to_string() const = 0;
  /// About the steps that it takes to copy the position, to print it, or to start a search from it.
  [[nodiscard]] virtual std::uint64_t steps() const { return 0; }
  virtual void for_each_option(Side side, const Visit& visit) const = 0;
  [[nodiscard]] virtual detail::Start start(Searches& searches) const = 0;
  [[nodiscard]] virtual Sketch sketch() const = 0;
};

}  // namespace cgtseq
