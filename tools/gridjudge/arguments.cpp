#include "arguments.hpp"

#include <limits>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "core/system/threads.hpp"
#include "core/text/characters.hpp"
#include "help.hpp"

namespace gridjudge::cli {
namespace {

namespace po = boost::program_options;

constexpr int kMostThreads = 1024;
constexpr std::uint64_t kMostShards = 100'000;

std::vector<po::option> split_words(const Command& command, const std::vector<std::string>& words) {
  po::options_description known;
  std::vector<std::string> names;
  for (const Option& option : command.options) {
    const std::string name(option.name);
    names.push_back("--" + name);
    if (option.value.empty()) {
      known.add_options()(name.c_str(), "");
    } else if (option.value.ends_with("...")) {
      known.add_options()(name.c_str(), po::value<std::vector<std::string>>()->multitoken());
    } else {
      known.add_options()(name.c_str(), po::value<std::string>());
    }
  }
  // With guessing, a new option could break a script that abbreviates an old one.
  constexpr int kStyle =
      po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words).options(known).style(kStyle).run().options;
  } catch (const po::unknown_option& error) {
    const std::string typed = error.get_option_name();
    throw UsageError("{} has no option '{}'{}\nSee 'gridjudge {} --help'.", command.name, typed,
                     did_you_mean(typed, names), command.name);
  } catch (const po::error& error) {
    throw UsageError("{}\nUsage: {}", error.what(), synopsis(command));
  }
}

void check_values(const Option& option, const std::vector<std::string>& values) {
  if (values.size() > 1 && !option.value.ends_with("...")) {
    throw UsageError("--{} is given more than once; keep one", option.name);
  }
  for (const std::string& value : values) {
    // Boost takes the next option for a forgotten value.
    if (value.empty() || value.starts_with("--")) {
      throw UsageError("--{} needs a value: {}", option.name, spelling(option));
    }
    const bool has_choices = option.value.find('|') != std::string_view::npos;
    if (has_choices && std::ranges::count(parted_by(option.value, '|'), value) == 0) {
      throw UsageError("--{}: found '{}', expected one of {}", option.name, value, option.value);
    }
  }
}

template <class Number>
std::optional<Number> number_option(const Arguments& arguments, std::string_view option,
                                    std::string_view kind, Number min, Number max) {
  if (!arguments.has(option)) return std::nullopt;
  const std::string text = arguments.text(option);
  const auto value = parse_number<Number>(text);
  if (value && *value >= min && *value <= max) return value;
  throw UsageError("--{}: found '{}', expected {} from {} to {}", option, text, kind, min, max);
}

}  // namespace

Arguments::Arguments(const Command& command, const std::vector<std::string>& words) {
  for (const po::option& option : split_words(command, words)) {
    std::vector<std::string>& values =
        option.string_key.empty() ? operands_ : values_[option.string_key];
    values.insert(values.end(), option.value.begin(), option.value.end());
  }
  check_against(command);
}

void Arguments::check_against(const Command& command) const {
  for (const Option& option : command.options) check_values(option, list(option.name));
  const auto& expected = command.operands;
  if (operands_.size() < expected.size() && !expected[operands_.size()].starts_with('[')) {
    throw UsageError("{} is missing; give it before the options\nUsage: {}",
                     expected[operands_.size()], synopsis(command));
  }
  const bool takes_many = !expected.empty() && expected.back().find("...") != std::string::npos;
  if (operands_.size() > expected.size() && !takes_many) {
    throw UsageError("'{}' is one argument too many\nUsage: {}", operands_[expected.size()],
                     synopsis(command));
  }
  for (const Option& option : command.options) {
    if (option.required && !has(option.name)) {
      throw UsageError("{} is missing\nUsage: {}", spelling(option), synopsis(command));
    }
  }
}

std::string Arguments::text(std::string_view option, std::string_view fallback) const {
  return has(option) ? list(option).at(0) : std::string(fallback);
}

std::vector<std::string> Arguments::list(std::string_view option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::int64_t> Arguments::integer(std::string_view option, std::int64_t min,
                                               std::int64_t max) const {
  return number_option(*this, option, "a whole number", min, max);
}

std::optional<double> Arguments::decimal(std::string_view option, double min, double max) const {
  return number_option(*this, option, "a number", min, max);
}

int Arguments::threads() const {
  const auto chosen = integer(kThreadsOption.name, 1, kMostThreads);
  return chosen ? static_cast<int>(*chosen) : usable_cores();
}

std::uint64_t Arguments::seed() const {
  constexpr auto kLargest = std::numeric_limits<std::uint64_t>::max();
  return number_option<std::uint64_t>(*this, kSeedOption.name, "a whole number", 0, kLargest)
      .value_or(1);
}

std::optional<Shard> Arguments::shard() const {
  if (!has(kShardOption.name)) return std::nullopt;
  const std::string value = text(kShardOption.name);
  const std::size_t slash = value.find('/');
  const Shard shard{parse_number<std::uint64_t>(value.substr(0, slash)).value_or(0),
                    parse_number<std::uint64_t>(value.substr(slash + 1)).value_or(0)};
  if (slash == std::string::npos || shard.number < 1 || shard.number > shard.count ||
      shard.count > kMostShards) {
    throw UsageError("--shard: found '{}', expected I/N with 1 <= I <= N <= {}, such as 2/8", value,
                     kMostShards);
  }
  return shard;
}

Method Arguments::method() const {
  return text(kEngineOption.name) == "reference" ? Method::reference : Method::engine;
}

}  // namespace gridjudge::cli
