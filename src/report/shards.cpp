#include "report/shards.hpp"

#include <algorithm>
#include <list>
#include <map>

#include <boost/json/serialize.hpp>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "report/json/report_json.hpp"

namespace gridjudge {
namespace {

/// A shard with its JSON, in which a difference can be pointed at and quoted.
struct StoredShard : ShardReport {
  json::value stored;
};
/// A list can be sorted without moving reports, which takes a lot of code to compile.
using StoredShards = std::list<StoredShard>;

StoredShard read_shard(const fs::path& file) {
  json::value stored = read_report_json(file);
  const JsonField root(stored, file);
  const std::string kind = root["kind"].string();
  if (!root.has("shard") || (kind != "run" && kind != "grade")) {
    throw UsageError("{}: this is not a shard; give only reports of run or grade with --shard",
                     file.string());
  }
  Report report = report_from(root);
  const auto* run = std::get_if<RunResult>(&report.result);
  const Shard shard = run != nullptr ? *run->shard : *std::get<GradeResult>(report.result).shard;
  return {{file, shard, std::move(report)}, std::move(stored)};
}

std::string field_text(const StoredShard& part, std::string_view pointer) {
  boost::system::error_code absent;
  const json::value* value = part.stored.find_pointer(pointer, absent);
  return value == nullptr || value->is_null() ? "none" : json::serialize(*value);
}

/// `shards` are in order, and share their count.
void require_each_once(const StoredShards& shards) {
  constexpr std::size_t kMostNamed = 20;
  const std::uint64_t count = shards.front().shard.count;
  const auto number = [](const ShardReport& part) { return part.shard.number; };
  if (const auto twin = std::ranges::adjacent_find(shards, {}, number); twin != shards.end()) {
    throw UsageError("duplicate shard {}/{}: both {} and {} hold it; give only one", number(*twin),
                     count, twin->file.string(), std::next(twin)->file.string());
  }
  const std::uint64_t absent = count - shards.size();
  if (absent == 0) return;
  std::vector<std::string> named;
  auto next = shards.begin();
  for (std::uint64_t wanted = 1; wanted <= count && named.size() < kMostNamed; ++wanted) {
    if (next != shards.end() && number(*next) == wanted) {
      ++next;
    } else {
      named.push_back(fmt::format("{}/{}", wanted, count));
    }
  }
  throw UsageError("missing shard{} {}{}; run {} with --shard and merge all the reports",
                   absent == 1 ? "" : "s", joined_by(named, ", "),
                   absent > named.size() ? fmt::format(" and {} more", absent - named.size()) : "",
                   absent == 1 ? "it" : "them");
}

/// Throws a UsageError unless the shards agree on the field at this JSON pointer.
void require_agreement(const StoredShards& shards, std::string_view pointer,
                       std::string_view meaning) {
  constexpr std::size_t kLongestShown = 100;
  std::map<std::string, std::size_t> votes;
  for (const StoredShard& part : shards) ++votes[field_text(part, pointer)];
  if (votes.size() == 1) return;
  // The blame goes to a shard that is in the minority.
  const auto support = [&](const StoredShard& part) { return votes[field_text(part, pointer)]; };
  const StoredShard& usual = *std::ranges::max_element(shards, {}, support);
  const std::string expected = field_text(usual, pointer);
  for (const StoredShard& part : shards) {
    const std::string found = field_text(part, pointer);
    if (found == expected) continue;
    reject_mismatch(
        part, fmt::format("for {} it has {}, but {} has {}", meaning, excerpt(found, kLongestShown),
                          usual.file.string(), excerpt(expected, kLongestShown)));
  }
}

void require_one_run(const StoredShards& shards) {
  require_agreement(shards, "/engine", "the engine");
  require_agreement(shards, "/manifest", "the manifest");
  require_agreement(shards, "/shard/outline", "the outline of the dataset's files");
  // With a manifest, only the shards whose own part was edited have scanned.
  if (std::get<RunResult>(shards.front().report.result).as_generated) return;
  require_agreement(shards, "/shard/scanned", "the dataset's count and checksums");
}

void require_one_grading(const StoredShards& shards) {
  require_agreement(shards, "/dataset/cases", "the count of cases");
  require_agreement(shards, "/dataset/checksums", "the dataset's checksums");
  require_agreement(shards, "/case_names", "the names of the cases");
  require_agreement(shards, "/job/rules_checksum", "the checksum of the rules");
  for (const auto& field : shards.front().stored.at("job").as_object()) {
    const std::string key = field.key();
    require_agreement(shards, "/job/" + key, "the job's " + key);
  }
}

}  // namespace

void reject_mismatch(const ShardReport& odd, std::string_view difference) {
  throw UsageError(
      "{}: mismatched shard {}/{}: {}; run every shard with the same data and options, and "
      "merge again",
      odd.file.string(), odd.shard.number, odd.shard.count, difference);
}

std::vector<ShardReport> read_shards(const std::vector<fs::path>& files) {
  StoredShards shards;
  for (const fs::path& file : files) shards.push_back(read_shard(file));
  shards.sort([](const auto& a, const auto& b) { return a.shard.number < b.shard.number; });
  require_agreement(shards, "/kind", "the command");
  require_agreement(shards, "/tool/version", "the version of gridjudge");
  require_agreement(shards, "/shard/count", "the count of shards");
  require_agreement(shards, "/dataset/problem", "the problem");
  require_agreement(shards, "/dataset/layout", "the dataset's layout");
  require_agreement(shards, "/dataset/profile", "the dataset's profile");
  require_agreement(shards, "/dataset/seed", "the dataset's seed");
  require_each_once(shards);
  (shards.front().report.kind() == "run" ? require_one_run : require_one_grading)(shards);
  return {std::make_move_iterator(shards.begin()), std::make_move_iterator(shards.end())};
}

}  // namespace gridjudge
