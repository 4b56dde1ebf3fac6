#include "support/plain_games.hpp"

#include <algorithm>

#include "support/plain_codes.hpp"

namespace cgtseq::plain {
namespace {

void make_set(std::vector<Id>& ids) {
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

template <class Change>
Form with_options(const Form& form, Change&& change, Form into = {}) {
  for (const Id option : form.left) {
    into.left.push_back(change(option));
  }
  for (const Id option : form.right) {
    into.right.push_back(change(option));
  }
  return into;
}

}  // namespace

Id Games::keep(Form form) {
  make_set(form.left);
  make_set(form.right);
  form.id = static_cast<Id>(forms_.size());
  const auto [entry, fresh] = ids_.try_emplace({form.left, form.right}, form.id);
  if (fresh) {
    forms_.push_back(std::move(form));
  }
  return entry->second;
}

Form Games::form_of(const mpz_class& code) {
  Form form;
  for (const std::uint64_t i : set_bits(code)) {
    if (!small_trees_.contains(i / 2)) {
      small_trees_[i / 2] = keep(form_of(i / 2));
    }
    (i % 2 == 0 ? form.left : form.right).push_back(small_trees_[i / 2]);
  }
  return form;
}

Id Games::tree_of(const Integer& code) {
  Form form;
  for (const Option& option : options(code)) {
    (option.side == Side::left ? form.left : form.right).push_back(tree_of(option.game));
  }
  return keep(form);
}

Integer Games::code_of(Id game) {
  std::vector<Option> list;
  for (const Side side : {Side::left, Side::right}) {
    for (const Id option : side == Side::left ? forms_[game].left : forms_[game].right) {
      list.push_back({code_of(option), side});
    }
  }
  return from_options(list);
}

bool Games::at_most(const Form& a, const Form& b) {
  const auto by_definition = [&] {
    return std::ranges::none_of(a.left, [&](Id left) { return at_most(b, forms_[left]); }) &&
           std::ranges::none_of(b.right, [&](Id right) { return at_most(forms_[right], a); });
  };
  if (a.id == Form::unkept || b.id == Form::unkept) {
    return by_definition();
  }
  const std::uint64_t key = (std::uint64_t{a.id} << 32) | b.id;
  const auto known = order_.find(key);
  return known != order_.end() ? known->second : (order_[key] = by_definition());
}

const Form* Games::reversing_reply(bool left, Id option, const Form& game) {
  for (const Id reply : left ? forms_[option].right : forms_[option].left) {
    if (prefers(left, game, forms_[reply])) {
      return &forms_[reply];
    }
  }
  return nullptr;
}

bool Games::has_reversible_option(const Form& form) {
  return std::ranges::any_of(form.left, [&](Id x) { return reversing_reply(true, x, form); }) ||
         std::ranges::any_of(form.right, [&](Id x) { return reversing_reply(false, x, form); });
}

bool Games::simplify_once(bool left, Form& form) {
  const Form& game = forms_[keep(form)];
  form = game;
  std::vector<Id>& side = left ? form.left : form.right;
  const std::vector<Id> before = side;
  std::erase_if(side, [&](Id option) {
    return std::ranges::any_of(before, [&](Id other) {
      return other != option && prefers(left, forms_[other], forms_[option]);
    });
  });
  for (const Id option : side) {
    if (const Form* const reply = reversing_reply(left, option, game)) {
      const std::vector<Id>& replacements = left ? reply->left : reply->right;
      std::erase(side, option);
      side.insert(side.end(), replacements.begin(), replacements.end());
      return true;
    }
  }
  return false;
}

Id Games::simplify(Form form) {
  for (const bool left : {true, false}) {
    while (simplify_once(left, form)) {
    }
  }
  return keep(form);
}

Id Games::value(const Form& form) {
  return simplify(with_options(form, [this](Id option) {
    const auto known = values_.find(option);
    return known != values_.end() ? known->second : (values_[option] = value(forms_[option]));
  }));
}

Id Games::sum(Id a, Id b) {
  if (const auto known = sums_.find({a, b}); known != sums_.end()) {
    return known->second;
  }
  const Form moves_in_a = with_options(forms_[a], [&](Id option) { return sum(option, b); });
  return sums_[{a, b}] = simplify(
             with_options(forms_[b], [&](Id option) { return sum(a, option); }, moves_in_a));
}

Id Games::ordinal_sum(Id base, Id branch) {
  return simplify(with_options(
      forms_[branch], [&](Id option) { return ordinal_sum(base, option); }, forms_[base]));
}

}  // namespace cgtseq::plain
