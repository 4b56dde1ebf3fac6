#pragma once

#include "cgtseq/rulesets/heaps/rule.hpp"
#include "cgtseq/rulesets/playable.hpp"

namespace cgtseq {

/// One heap, as a position. It joins a search as its nim-value.
class Heap final : public Playable {
 public:
  Heap(std::shared_ptr<const HeapRule> rule, Integer size)
      : rule_(std::move(rule)), size_(std::move(size)) {}

  [[nodiscard]] const HeapRule& rule() const { return *rule_; }
  [[nodiscard]] const Integer& size() const { return size_; }

  [[nodiscard]] std::string key() const override;
  void for_each_option(Side side, Searches& searches, const Visit& visit) const override;
  [[nodiscard]] std::string name_of(const Choice& move, Searches& searches) const override;
  [[nodiscard]] bool is_impartial(Searches& searches) const override;

  [[nodiscard]] std::optional<Integer> nim_heap(Searches& searches) const override;
  [[nodiscard]] Summands lowered_to(const Integer& size, Searches& searches) const override;

 private:
  [[nodiscard]] Game find_value(Searches& searches) const override;
  [[nodiscard]] Summands heaps_of(std::initializer_list<Integer> sizes) const;

  std::shared_ptr<const HeapRule> rule_;
  Integer size_;
};

}  // namespace cgtseq
