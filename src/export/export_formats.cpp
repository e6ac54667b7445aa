#include "export/export_formats.hpp"

#include <array>

namespace gridjudge {
namespace {

constexpr std::array kExportFormats{
    ExportFormat{"kattis", "data/secret", ".ans", "data/sample"},
    ExportFormat{"kattis-2025", "data/secret", ".ans", "data/sample"},
    ExportFormat{"oj", "test", ".out"}, ExportFormat{"handout"}};

}  // namespace

const ExportFormat& find_export_format(std::string_view name) {
  for (const ExportFormat& format : kExportFormats) {
    if (format.name == name) return format;
  }
  throw UsageError("there is no format '{}'; see 'gridjudge export --help'", name);
}

}  // namespace gridjudge
