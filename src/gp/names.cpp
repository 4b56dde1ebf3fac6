// The names that cgtseq.gp gives to sequences, which a user's program may want too.
#include <string_view>

#include "convert.hpp"
#include "pari.hpp"

namespace cgtseq::gp {
namespace {

// Whether the name still holds the function that cgtseq.gp gave it for this sequence.
bool holds_sequence(const entree* entry, std::string_view id) {
  const auto value = static_cast<Object>(entry->value);
  if (entry->valence != EpVAR || typ(value) != t_CLOSURE || lg(value) <= 6) {
    return false;
  }
  Object text = closure_get_text(value);
  text = typ(text) == t_VEC ? gel(text, 2) : text;
  const std::string_view body = typ(text) == t_STR ? GSTR(text) : "";
  constexpr std::string_view opening = "cgtseq_term(\"";
  return body.starts_with(opening) && body.substr(opening.size()).starts_with(id) &&
         body.substr(opening.size() + id.size()) == "\",n)";
}

}  // namespace

extern "C" {

Object cgtseq_term(Object name, Object n);

long cgtseq_may_define(const char* name, const char* id) {
  const entree* const entry = is_entry(name);
  return entry == nullptr || entry->valence == EpNEW || holds_sequence(entry, id) ? 1 : 0;
}

// A parallel loop sees what was exported, and not what the user may have defined since. It must not
// get our terms in place of theirs.
Object cgtseq_exported_term(Object name, Object id, Object n) {
  if (typ(name) != t_STR || typ(id) != t_STR) {
    pari_err_TYPE("cgtseq_exported_term", typ(name) != t_STR ? name : id);
  }
  const entree* const entry = is_entry(GSTR(name));
  if (entry == nullptr || !holds_sequence(entry, GSTR(id))) {
    pari_err(e_MISC, "cgtseq: %s has been defined anew; please use export(%s)", GSTR(name),
             GSTR(name));
  }
  return cgtseq_term(id, n);
}

}  // extern "C"

}  // namespace cgtseq::gp
