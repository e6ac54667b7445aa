#include "judge/grade/journal.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "core/files/leftovers.hpp"
#include "core/hash.hpp"
#include "core/json/json.hpp"
#include "core/text/numbers.hpp"

namespace gridjudge {
namespace {

/// A line is a checksum, a space and a JSON array that starts with the key.
std::string with_checksum(std::string_view record) {
  return fmt::format("{} {}", to_hex(hash_bytes(record)), record);
}

constexpr std::string_view kJournalHeading = "gridjudge journal 1\n";

}  // namespace

Journal::Journal(const fs::path& path, bool resume)
    : file_(File::open(path, O_RDWR | O_CREAT | O_APPEND)) {
  // Some cluster file systems have no locks at all, which is no reason to refuse.
  if (flock(file_.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw UsageError("{}: another gridjudge is using this journal; wait, or give another --report",
                     path.string());
  }
  const std::string heading = read_start(file_, kJournalHeading.size());
  if (!kJournalHeading.starts_with(heading)) {
    throw UsageError("{}: this is not a journal; move it, or give another --report", path.string());
  }
  // A line that a crash or a full disk cut short is dropped.
  const std::uint64_t end = resume ? index_records() : 0;
  if (ftruncate(file_.descriptor(), end) != 0) throw_file_error("write", path);
  if (end == 0) file_.write(kJournalHeading);
}

std::uint64_t Journal::index_records() {
  std::ifstream lines(file_.path());
  std::uint64_t end = 0;
  for (std::string line; std::getline(lines, line) && !lines.eof();) {
    end += line.size() + 1;
    const std::string_view record = std::string_view(line).substr(line.find(' ') + 1);
    if (line != with_checksum(record)) continue;
    const auto key = from_hex(record.substr(sizeof "[", sizeof "0123456789abcdef" - 1));
    if (key) earlier_.push_back({*key, end - 1 - record.size(), record.size()});
  }
  if (!lines.eof()) throw_file_error("read", file_.path());
  std::ranges::sort(earlier_, {}, &Place::key);
  return end;
}

std::optional<CaseResult> Journal::find(std::uint64_t key) const {
  const auto place = std::ranges::lower_bound(earlier_, key, {}, &Place::key);
  if (place == earlier_.end() || place->key != key) return std::nullopt;
  std::string record(place->size, '\0');
  file_.read_at(place->offset, record);
  const json::value value = json::parse(record);
  const std::vector<JsonField> field = JsonField(value, file_.path()).items();
  CaseResult result{.verdict = static_cast<Verdict>(field.at(1).count()),
                    .mismatch = static_cast<Mismatch>(field.at(2).count()),
                    .usage = {field.at(3).count(), field.at(4).count(), field.at(5).count()}};
  result.actual = field.at(6).string();
  result.message = field.at(7).string();
  result.hint = field.at(8).string();
  result.expected = field.at(9).string();
  result.line = field.at(10).count();
  result.judge_message = field.at(11).string();
  result.team_message = field.at(12).string();
  result.score = parse_number<double>(field.at(13).string());
  result.usage.warm = field.at(14).count();
  result.output = field.at(15).string();
  return result;
}

void Journal::record(std::uint64_t key, const CaseResult& result) {
  const json::array record = {
      to_hex(key), static_cast<int>(result.verdict), static_cast<int>(result.mismatch),
      result.usage.cpu_us, result.usage.wall_us, result.usage.memory_kib, result.actual,
      result.message, result.hint, result.expected, result.line, result.judge_message,
      result.team_message,
      // As text, which Boost.JSON gives back exactly.
      result.score ? fmt::to_string(*result.score) : "", result.usage.warm, result.output};
  const std::string line = with_checksum(json::serialize(record)) + '\n';
  // Once an interruption removes our folders, a run may fail through no fault of its own.
  const auto turn = hold_off_interruption();
  file_.write(line);
}

}  // namespace gridjudge
