// What the formulas of one text remember between terms.
#pragma once

#include <map>
#include <mutex>

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/formula/memo.hpp"
#include "cgtseq/rulesets/heaps/wythoff.hpp"

namespace cgtseq {

class Recollection {
 public:
  explicit Recollection(std::vector<std::size_t> arities);
  Recollection(const Recollection&) = delete;
  Recollection& operator=(const Recollection&) = delete;
  ~Recollection();

  /// Threads may use this at once.
  WythoffTable wythoff;
  /// Hold this for all the other members. A formula inside another takes it again.
  std::recursive_timed_mutex mutex;

  [[nodiscard]] Memo& memo(std::size_t definition) { return *memos_[definition]; }
  /// The value of a game node, given the values of its holes. It adds its work to `steps`.
  [[nodiscard]] Rational of_games(const Formula::Node& node, std::span<const Value> holes,
                                  std::uint64_t& steps);
  /// The nim-value of a heap from which a move takes a member of the list.
  [[nodiscard]] unsigned subtraction_value(const Value& list, const Integer& heap);
  /// Gives back all the memory.
  void forget();

 private:
  struct Solved;
  Solved& solved();
  Rational ask(const Function& function, std::span<const std::string> games, std::uint64_t& steps);

  std::vector<std::size_t> arities_;
  std::vector<std::unique_ptr<Memo>> memos_;
  std::unique_ptr<Solved> solved_;
  /// The answers to recent questions about games, since the searches may forget them.
  std::map<std::pair<const Function*, std::vector<std::string>>, Rational> answers_;
};

}  // namespace cgtseq
