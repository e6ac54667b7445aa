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
#include "core/json/form.hpp"
#include "core/text/numbers.hpp"

namespace gridjudge {
namespace {

/// A line is a checksum, a space and a record. A record is a key, a space and a JSON object.
std::string with_checksum(std::string_view record) {
  return fmt::format("{} {}", to_hex(hash_bytes(record)), record);
}

constexpr std::string_view kJournalHeading = "gridjudge journal 1\n";
constexpr std::size_t kKeyDigits = 16;

/// Unlike a report, the journal keeps every field of a result, and keeps it exactly.
void journal_fields(JsonForm& form, CaseResult& result) {
  form.field("verdict", result.verdict);
  form.if_any("mismatch", result.mismatch);
  form.if_any("cpu_us", result.usage.cpu_us);
  form.if_any("wall_us", result.usage.wall_us);
  form.if_any("memory_kib", result.usage.memory_kib);
  form.if_any("warm", result.usage.warm);
  form.if_any("actual", result.actual);
  form.if_any("message", result.message);
  form.if_any("hint", result.hint);
  form.if_any("expected", result.expected);
  form.if_any("line", result.line);
  form.if_any("judge_message", result.judge_message);
  form.if_any("team_message", result.team_message);
  form.if_any("output", result.output);
  if (!form.is_there("score", result.score)) return;
  // The score is stored as text, because Boost.JSON does not read every decimal back exactly.
  if (const auto text = form.coded("score", json::value(fmt::to_string(*result.score))))
    result.score = parse_number<double>(text->string());
}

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
    const std::optional<std::uint64_t> key = from_hex(record.substr(0, kKeyDigits));
    // A line that is damaged, or in another form, is passed over, and its work is done again.
    if (!key || line != with_checksum(record)) continue;
    const std::size_t size = record.size() - kKeyDigits;
    earlier_.push_back({*key, end - 1 - size, size});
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
  JsonForm form(JsonField(value, file_.path()));
  CaseResult result;
  journal_fields(form, result);
  return result;
}

void Journal::record(std::uint64_t key, CaseResult result) {
  json::object object;
  JsonForm form(object);
  journal_fields(form, result);
  const std::string line = with_checksum(to_hex(key) + ' ' + json::serialize(object)) + '\n';
  // An interruption removes our folders, which can make a good run fail. This lock keeps such a
  // failure out of the journal.
  const auto turn = hold_off_interruption();
  file_.write(line);
}

}  // namespace gridjudge
