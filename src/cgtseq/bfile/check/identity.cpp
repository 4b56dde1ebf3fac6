#include "cgtseq/bfile/check/identity.hpp"

#include <set>

#include "cgtseq/bfile/read/line_reader.hpp"
#include "cgtseq/bfile/read/title.hpp"
#include "cgtseq/formula/formula.hpp"
#include "formatted.hpp"

namespace cgtseq {

std::string sequence_in_header(std::string_view start) {
  std::set<std::string> all;
  LineReader reader(start);
  for (const Line* line = reader.next(); line != nullptr && line->index.digits.empty();
       line = reader.next()) {
    const std::vector<std::string> found = a_numbers_in(line->text);
    // A formula that made the file may call other sequences.
    if (std::string_view source = line->text; consume(source, source_record_start)) {
      if (!found.empty() && source.starts_with(found.front() + " (check ")) {
        return found.front();
      }
      continue;
    }
    const std::string_view words(std::ranges::find_if(line->text, is_letter), line->text.end());
    if (all.empty() && !found.empty() && words.substr(1, 6) == found.front().substr(1)) {
      return found.front();
    }
    all.insert(found.begin(), found.end());
  }
  return all.size() == 1 ? *all.begin() : "";
}

Definition Identity::chosen_or(const std::string& id) const {
  if (chosen != nullptr) {
    return *chosen;
  }
  if (id.empty()) {
    throw InputError({Cause::file_names_nothing,
                      "cannot tell which sequence this is: name the file as in b106486.txt"});
  }
  const Row* const found = find_sequence(id);
  if (found == nullptr) {
    throw InputError({.cause = Cause::file_names_stranger,
                      .text = "unknown sequence " + id,
                      .values = {{"found", id}}});
  }
  return define(*found);
}

}  // namespace cgtseq
