#include "report/html/markup.hpp"

#include <fmt/format.h>

#include "core/text/display.hpp"
#include "core/text/encoding.hpp"

namespace gridjudge {

Markup Markup::text(std::string_view text) {
  Markup markup;
  for (const char byte : printable_lines(with_unix_lines(text))) {
    if (byte == '<' || byte == '>' || byte == '&' || byte == '"') {
      markup.source_ += fmt::format("&#{};", int{byte});
    } else {
      markup.source_ += byte;
    }
  }
  return markup;
}

Markup Markup::element(std::string_view tag, const Attributes& attributes, const Markup& content) {
  Markup markup;
  markup.source_ = fmt::format("<{}", tag);
  for (const auto& [name, value] : attributes) {
    if (!value.empty()) markup.source_ += fmt::format(R"( {}="{}")", name, text(value).source_);
  }
  // A browser drops the line break that follows <pre>, which must not be one of the content's.
  markup.source_ += fmt::format(">{}{}</{}>", tag == "pre" ? "\n" : "", content.source_, tag);
  return markup;
}

}  // namespace gridjudge
