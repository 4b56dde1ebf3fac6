#include "cgtseq/formula/scanned.hpp"

namespace cgtseq {

Definition scanned(std::string_view name, const std::shared_ptr<const Formula>& formula) {
  Definition definition{.info = {}, .make_terms = {}, .formula = formula};
  if (name == "partial_sums") {
    definition.info = {"partial_sums", "", formula->offset, "", ""};
    definition.make_terms = partial_sums_of(formula);
  } else if (name == "least") {
    definition.info.id = "least";
    definition.make_terms = least_places_of(formula);
  } else {
    definition.info = {name == "where" ? "where" : "the list of records", "", 1, "", ""};
    definition.make_terms = places_of(formula, name != "where");
  }
  return definition;
}

}  // namespace cgtseq
