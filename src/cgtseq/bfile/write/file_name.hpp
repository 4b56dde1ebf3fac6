// Checks the name of an output file. A name such as b106486.txt is a claim about what the file
// holds.
#pragma once

#include "cgtseq/bfile.hpp"
#include "cgtseq/lines/render.hpp"
#include "cgtseq/sequence/catalogue.hpp"

namespace cgtseq {

/// Throws InputError unless a b-file of this sequence that starts at this index may have this name.
void require_fitting_name(std::string_view path, const Definition& definition,
                          const Integer& first);

/// Compares a formula's terms with those of the entry whose b-file the path names, if it names one.
/// The formula may reach further than the entry does, and the comparison ends there.
class EntryCheck {
 public:
  EntryCheck(std::string_view path, const Definition& definition,
             Definition (*define_entry)(const Row&));

  /// Takes whole lines of terms, and throws InputError if one differs.
  void compare(std::string_view lines);

 private:
  std::string_view path_;
  std::optional<Renderer> entry_;
};

}  // namespace cgtseq
