// Binds the loops and lists of a formula. A list is bound as the steps that add its items, so that
// a mex or a comprehension never has to make the lists that are written in it.
#include "cgtseq/formula/binder.hpp"
#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {

Formula::Place Binder::loop(Fold fold, const Written& written) {
  const Written& start = operand(written, 0);
  const Place first = bind(operand(start, 0));
  const Place last = fold == Fold::first
                         ? constant({0}, written)
                         : operation(Operation::floor, {bind(operand(written, 1))}, written);
  variables_.push_back(start.name);
  const Place body = bind(operand(written, written.operands.size() - 1));
  variables_.pop_back();
  return add({.kind = Kind::loop, .fold = fold, .operands = {first, last, body}}, written);
}

Formula::Place Binder::list(const Written& written) {
  if (written.kind == Written::Kind::element || written.kind == Written::Kind::length) {
    const ListOperation kind =
        written.kind == Written::Kind::element ? ListOperation::element : ListOperation::length;
    return add({.kind = Kind::of_list, .list_operation = kind, .operands = bind_all(written)},
               written);
  }
  std::vector<Place> items;
  add_items(written, items);
  return add({.kind = Kind::list, .operands = std::move(items)}, written);
}

Formula::Place Binder::mex(const Written& written) {
  std::vector<Place> items;
  for (std::size_t i = 0; i < written.operands.size(); ++i) {
    add_items(operand(written, i), items);
  }
  return add({.kind = Kind::mex, .operands = std::move(items)}, written);
}

void Binder::add_items(const Written& written, std::vector<Place>& items) {
  if (written.kind == Written::Kind::list) {
    for (const Place element : bind_all(written)) {
      items.push_back(add({.kind = Kind::item, .operands = {element}}, written));
    }
  } else if (written.kind == Written::Kind::range) {
    std::vector<Place> parts = bind_all(written);
    parts.push_back(
        add({.kind = Kind::item, .operands = {variable(variables_.size(), written)}}, written));
    items.push_back(
        add({.kind = Kind::loop, .fold = Fold::items, .operands = std::move(parts)}, written));
  } else if (written.kind == Written::Kind::comprehension) {
    items.push_back(generate(written, 1));
  } else {
    items.push_back(add({.kind = Kind::items, .operands = {bind(written)}}, written));
  }
}

// Binds the loops from this generator inwards.
Formula::Place Binder::generate(const Written& comprehension, std::size_t generator) {
  descend();
  if (generator == comprehension.operands.size()) {
    return add({.kind = Kind::item, .operands = {bind(operand(comprehension, 0))}}, comprehension);
  }
  const Written& written = operand(comprehension, generator);
  const Written& source = operand(written, 0);
  const bool is_range = source.kind == Written::Kind::range;
  std::vector<Place> parts =
      is_range ? bind_all(source) : std::vector{constant({0}, source), bind(source)};
  variables_.push_back(written.name);
  parts.push_back(generate(comprehension, generator + 1));
  if (written.operands.size() == 2) {
    parts.push_back(bind(operand(written, 1)));
  }
  variables_.pop_back();
  return add({.kind = is_range ? Kind::loop : Kind::list_loop,
              .fold = Fold::items,
              .operands = std::move(parts)},
             comprehension);
}

}  // namespace cgtseq
