// Binds the loops and lists of a formula. A list is bound as the steps that add its items, so that
// a mex, a comprehension or braces never have to make the lists that are written in them.
#include "cgtseq/formula/binder.hpp"
#include "cgtseq/formula/list_functions.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {

// A vector runs from 1 to the operand of its first part. Any other loop starts at that operand.
Formula::Place Binder::loop(Fold fold, const Written& written, Want want) {
  const Written& start = operand(written, 0);
  Place first = bind(operand(start, 0), Want::number);
  Place last = 0;
  if (fold == Fold::items) {
    last =
        builtin(length_of_vector, {std::exchange(first, constant({1}, written))}, written, false);
  } else {
    last = fold == Fold::first
               ? constant({0}, written)
               : operation(Operation::floor, {bind(operand(written, 1), Want::number)}, written);
  }
  variables_.push_back(start.name);
  Place body = bind(operand(written, written.operands.size() - 1),
                    fold == Fold::sum || fold == Fold::items ? want : Want::number);
  variables_.pop_back();
  body = fold == Fold::items ? add({.kind = Kind::item, .operands = {body}}, written) : body;
  const Place all = add({.kind = Kind::loop,
                         .operation = fold == Fold::product ? Operation::multiply : Operation::add,
                         .fold = fold,
                         .operands = {first, last, body}},
                        written);
  return fold == Fold::items ? add({.kind = Kind::list, .operands = {all}}, written) : all;
}

Formula::Place Binder::list(const Written& written, Want want) {
  if (written.kind == Written::Kind::length) {
    return add({.kind = Kind::length, .operands = {bind_list(operand(written, 0))}}, written);
  }
  if (written.kind == Written::Kind::element || written.kind == Written::Kind::slice) {
    if (want >= Want::perhaps_game) {
      require_plain_number(written);
    }
    std::vector<Place> parts{bind_list(operand(written, 0))};
    for (std::size_t i = 1; i < written.operands.size(); ++i) {
      parts.push_back(bind(operand(written, i), Want::number));
    }
    return add({.kind = written.kind == Written::Kind::slice ? Kind::slice : Kind::element,
                .operands = std::move(parts)},
               written);
  }
  std::vector<Place> items;
  add_items(written, want, items);
  return add({.kind = Kind::list, .operands = std::move(items)}, written);
}

// Braces with no bar may have been meant as a set.
Formula::Place Binder::bind_list(const Written& written) {
  return bind(written, written.kind == Written::Kind::bare_braces ? Want::number : Want::any);
}

Formula::Place Binder::list_function(const Call& call, const Written& written, Want want) {
  const ListFunction& function = *call.as<ListFunction>();
  const std::size_t count = std::max<std::size_t>(written.operands.size(), 1);
  if (count < function.least_arguments || count > function.most_arguments) {
    fail(written, wrong_arity(call));
  }
  std::vector<Place> parts = written.operands.empty() ? arguments(written) : std::vector<Place>();
  for (std::size_t i = 0; i < written.operands.size(); ++i) {
    const Written& part = operand(written, i);
    const bool is_set = part.kind == Written::Kind::bare_braces && i == 0;
    parts.push_back(
        bind(part, function.passes_on(i, count) && !is_set ? within(written, want) : Want::number));
  }
  return builtin(function.apply, std::move(parts), written, false);
}

Formula::Place Binder::mex(const Written& written) {
  std::vector<Place> items;
  for (std::size_t i = 0; i < written.operands.size(); ++i) {
    add_items(operand(written, i), Want::number, items);
  }
  return add({.kind = Kind::mex, .operands = std::move(items)}, written);
}

void Binder::add_items(const Written& written, Want want, std::vector<Place>& items) {
  const Want of_elements = want == Want::number ? want : within(written, want);
  if (written.kind == Written::Kind::list) {
    for (const Place element : bind_all(written, of_elements)) {
      items.push_back(add({.kind = Kind::item, .operands = {element}}, written));
    }
  } else if (written.kind == Written::Kind::range) {
    std::vector<Place> parts = bind_all(written, Want::number);
    parts.push_back(
        add({.kind = Kind::item, .operands = {variable(variables_.size(), written)}}, written));
    items.push_back(
        add({.kind = Kind::loop, .fold = Fold::items, .operands = std::move(parts)}, written));
  } else if (written.kind == Written::Kind::comprehension) {
    items.push_back(generate(written, 1, of_elements));
  } else {
    items.push_back(add({.kind = Kind::items, .operands = {bind(written, want)}}, written));
  }
}

// Binds the loops from this generator inwards.
Formula::Place Binder::generate(const Written& comprehension, std::size_t generator, Want want) {
  descend();
  if (generator == comprehension.operands.size()) {
    return add({.kind = Kind::item, .operands = {bind(operand(comprehension, 0), want)}},
               comprehension);
  }
  const Written& written = operand(comprehension, generator);
  const Written& source = operand(written, 0);
  const bool is_range = source.kind == Written::Kind::range;
  std::vector<Place> parts = is_range ? bind_all(source, Want::number)
                                      : std::vector{constant({0}, source), bind_list(source)};
  variables_.push_back(written.name);
  parts.push_back(generate(comprehension, generator + 1, want));
  if (written.operands.size() == 2) {
    parts.push_back(bind(operand(written, 1), Want::number));
  }
  variables_.pop_back();
  return add({.kind = is_range ? Kind::loop : Kind::list_loop,
              .fold = Fold::items,
              .operands = std::move(parts)},
             comprehension);
}

}  // namespace cgtseq
