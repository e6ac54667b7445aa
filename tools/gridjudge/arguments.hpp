#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "jobs/jobs.hpp"

namespace gridjudge::cli {

struct Command;

/// A command line that fits its command. A value of the wrong form is a UsageError that names the
/// option and what it takes.
class Arguments {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(std::string_view option) const { return values_.contains(option); }
  /// An option that is declared as "a|b|c" has one of those values.
  std::string text(std::string_view option, std::string_view fallback = "") const;
  std::vector<std::string> list(std::string_view option) const;
  /// Both return nothing if the option is not given.
  std::optional<std::int64_t> integer(std::string_view option, std::int64_t min,
                                      std::int64_t max) const;
  std::optional<double> decimal(std::string_view option, double min, double max) const;

  // The shared options of command.hpp.
  int threads() const;
  jobs::ReportChoice report() const { return {text("report"), force()}; }
  bool force() const { return has("force"); }
  std::uint64_t seed() const;
  std::optional<Shard> shard() const;
  Method method() const;

 private:
  void check_against(const Command& command) const;

  std::vector<std::string> operands_;
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace gridjudge::cli
