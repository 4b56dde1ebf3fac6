#include "cli/json.hpp"

#include <nlohmann/json.hpp>

namespace cgtseq::cli {
namespace {

using Json = nlohmann::ordered_json;

struct Converter {
  template <class T>
  Json operator()(const std::optional<T>& value) const {
    return value ? Json(*value) : Json(nullptr);
  }

  Json operator()(const JsonObject& object) const {
    Json json = Json::object();
    for (const JsonField& field : object) {
      json[std::string(field.key)] = std::visit(*this, field.value);
    }
    return json;
  }

  Json operator()(const std::vector<JsonObject>& objects) const {
    Json json = Json::array();
    for (const JsonObject& object : objects) {
      json.push_back((*this)(object));
    }
    return json;
  }
};

}  // namespace

std::string json_line(const JsonObject& object) {
  return Converter()(object).dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace cgtseq::cli
