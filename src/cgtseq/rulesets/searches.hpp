#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <typeindex>

#include "cgtseq/search/expander.hpp"

namespace cgtseq {

/// The tables of one piece of work. Positions with the same rules share them, and so share results.
class Searches {
 public:
  explicit Searches(GameStore& games, Searches* outer = nullptr) : games_(games), outer_(outer) {}

  [[nodiscard]] GameStore& games() const { return games_; }
  [[nodiscard]] detail::SumSolver& solver() { return solver_ ? *solver_ : solver_.emplace(games_); }
  /// The searches for what rules ask while a search of this object is expanding them.
  [[nodiscard]] Searches& inner() {
    return inner_ ? *inner_ : *(inner_ = std::make_unique<Searches>(games_, this));
  }
  /// Returns null unless these are such inner searches.
  [[nodiscard]] Searches* outer() const { return outer_; }

  /// The table of this type and name. It is made from the arguments if there is none yet.
  template <class Table, class... Arguments>
  [[nodiscard]] Table& table(const std::string& name, Arguments&&... arguments) {
    std::shared_ptr<void>& found = tables_[{typeid(Table), name}];
    if (!found) {
      found = std::make_shared<Table>(std::forward<Arguments>(arguments)...);
    }
    return *static_cast<Table*>(found.get());
  }

  /// The position under these rules. Rules that have the same name must be the same.
  template <class Rules>
  [[nodiscard]] detail::Start start(const std::string& name, const Rules& rules,
                                    typename Rules::Position position) {
    static_assert(detail::Threaded<Rules>, "serial numbers would differ between processes");
    auto& book = table<detail::RulebookOf<Rules>>(name, games_, rules);
    if (!book.identity) {
      book.identity = detail::plain_fingerprint(name).with(book.traits.is_impartial ? 1 : 0);
    }
    return book.start(std::move(position));
  }

  /// Frees every table. None of them may be in use.
  void forget() {
    solver_.reset();
    tables_.clear();
    inner_.reset();
  }

  /// Keeps alive something that the tables point to.
  void keep(const std::shared_ptr<const void>& object) { kept_[object.get()] = object; }

  /// The convention under which moves are listed, and positions are written.
  Convention convention = Convention::normal;
  /// The rules under which play has been seen to go on for ever, or for very long.
  std::set<const void*> loopy_rules;

 private:
  GameStore& games_;
  Searches* outer_;
  std::map<const void*, std::shared_ptr<const void>> kept_;
  std::unique_ptr<Searches> inner_;
  std::map<std::pair<std::type_index, std::string>, std::shared_ptr<void>> tables_;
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

  [[nodiscard]] Cache& get() const { return cache_ ? *cache_ : make(); }

 private:
  [[gnu::noinline]] Cache& make() const { return *(cache_ = std::make_unique<Cache>()); }

  mutable std::unique_ptr<Cache> cache_;
};

}  // namespace cgtseq
