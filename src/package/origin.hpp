#pragma once

// A package of another format is read through a translation into the Kattis layout (see
// foreign/foreign.hpp). What that layout has no place for stands in two files of our own.

#include <map>

#include "core/system/child_process.hpp"

namespace gridjudge {

/// The format that a package was written in.
enum class Origin : std::uint8_t { kattis, testcase_ac, polygon };
inline constexpr std::array<std::string_view, 3> kOriginNames = {"Kattis", "testcase.ac",
                                                                 "Polygon"};
constexpr const auto& names_of(Origin) { return kOriginNames; }

/// It has the keys `format`, `main`, `generators` and `warnings`. Datasets carry it with the
/// package.
inline constexpr const char* kOriginFile = "gridjudge-origin.yaml";
/// It gives the call for each case that is not stored. Like the secret cases, it is not carried.
inline constexpr const char* kUnmadeCasesFile = "data/secret/gridjudge-unmade.yaml";

struct GeneratorCall {
  fs::path program;
  Words arguments;

  bool operator==(const GeneratorCall&) const = default;
};

/// By the case's name below data/.
using UnmadeCases = std::map<std::string, GeneratorCall>;

}  // namespace gridjudge
