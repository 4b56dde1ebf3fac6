#pragma once

#include <functional>
#include <map>

#include "cgtseq/formula/value.hpp"
#include "cgtseq/rulesets/searches.hpp"

namespace cgtseq {

/// The values and searches that the questions of a formula share. They are given up when they have
/// filled the memory, so that a long range can go on.
class GameTables {
 public:
  /// Runs one piece of work, which has a whole budget, and adds its steps to `steps`.
  Value run(const std::function<Value(Searches&)>& work, std::uint64_t& steps);

  /// While this is set, some Value may refer to the store, which must therefore stay.
  bool is_pinned = false;
  /// Frees the searches and the store, as far as nothing is using them.
  void release();

  /// The answers to some costly questions, since the searches may forget them.
  std::map<std::string, Rational> answers;

 private:
  Value attempt(const std::function<Value(Searches&)>& work, std::uint64_t& steps);

  std::unique_ptr<GameStore> store_;
  std::unique_ptr<Searches> searches_;
  bool is_at_work_ = false;
};

}  // namespace cgtseq
