// The questions that the page can ask. page/library/questions.ts gives the fields of each.
#pragma once

#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "cgtseq/games.hpp"

namespace cgtseq::web {

using Json = nlohmann::json;

struct Question {
  Json fields;
  /// The bytes of a file that came with it.
  std::string file;

  [[nodiscard]] std::string text(const char* name) const { return fields.at(name); }
  [[nodiscard]] Side side(const char* name) const {
    return text(name) == "left" ? Side::left : Side::right;
  }
};

using Answerers = std::map<std::string, Json (*)(const Question&)>;

[[nodiscard]] Answerers tree_answerers();
[[nodiscard]] Answerers sequence_answerers();
[[nodiscard]] Answerers game_answerers();
[[nodiscard]] Answerers hackenbush_answerers();

/// A text that is too long for a page loses its middle.
[[nodiscard]] std::string shortened(std::string text, std::size_t longest = 20'000);

/// The result, or null if it is past a limit. One hard fact then does not hold back the others.
[[nodiscard]] Json unless_too_hard(const std::function<Json()>& find);

[[nodiscard]] Json advice_json(const std::optional<Advice>& advice);

/// Runs the reading of one field, so that an error in it can be shown at its column there.
template <class Read>
auto from_field(const Question& question, const char* field, Read&& read) try {
  return read(question.text(field));
} catch (const Error& error) {
  Finding finding = error.finding();
  finding.values["field"] = field;
  error.rethrow_as(std::move(finding));
}

}  // namespace cgtseq::web
