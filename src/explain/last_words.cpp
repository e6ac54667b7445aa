#include "explain/last_words.hpp"

#include <algorithm>
#include <charconv>

#include "core/files/path_parts.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "source/lexemes.hpp"

namespace gridjudge {
namespace {

using Lines = std::vector<std::string_view>;

struct Complaint {
  std::string_view sign;
  std::string_view cause;
  std::string_view detail_after;  ///< The rest of the line is worth showing.
  bool is_undefined = true;
  LastWords::Topic topic = LastWords::Topic::other;
};

constexpr std::string_view kOutsideArray = "an index is outside its array";
constexpr std::string_view kOutsideContainer = "an index is outside its vector, string or deque";
constexpr std::string_view kEmptyContainer = "an element is taken from an empty container";

/// What the sanitizers and the C++ library say, for any language that is built with them. The first
/// that fits counts, since a failed assertion also ends in an abort.
constexpr auto kComplaints = std::to_array<Complaint>({
    {"uninitialized [-Werror", "a variable is read before it is set", "error: "},
    // GCC fills the variables that were never set with the byte 0xFE.
    {"runtime error: index -1684", "an index comes from a variable that was never set", "", true,
     LastWords::Topic::unset_value},
    {"runtime error: index ", kOutsideArray, "error: "},
    {"with insufficient space for an object", kOutsideArray},
    {"runtime error: signed integer overflow", "a number is too large for its type", "overflow: "},
    {"runtime error: division by zero", "a number is divided by zero"},
    {"runtime error: shift exponent", "a number is shifted by too many bits", "error: "},
    {"null pointer of type", "a null pointer is used"},
    {"misaligned address 0xfefefefe", "a pointer that was never set is used", "", true,
     LastWords::Topic::unset_value},
    {"without returning a value", "a function ends without returning its value"},
    {"not a valid value for type 'bool'", "a bool is read that was never set to true or false", "",
     true, LastWords::Topic::unset_value},
    {"runtime error: ", "the language leaves this undefined", "error: "},
    {"Assertion '!this->empty()", kEmptyContainer},
    {"Assertion '!empty()", kEmptyContainer},
    {"Assertion '__n < this->size()", kOutsideContainer},
    {"Assertion '__pos <", kOutsideContainer},
    {"Assertion '", "the standard library is used against its rules", "Assertion "},
    {"Assertion `", "an assertion fails", "Assertion ", false},
    {"  what():  ", "an exception is not caught", "what():  ", false},
    {"terminate called after", "an exception is not caught", "throwing ", false},
    {"-buffer-overflow on", "memory past the end of an array or a variable is used"},
    {"-buffer-underflow on", "memory before the start of an array is used"},
    {"heap-use-after-free on", "memory is used after it was freed, or after its container grew"},
    {"stack-use-after-", "a local variable is used after its block has ended"},
    {"attempting double-free", "memory is freed twice"},
    {"attempting free on address", "memory is freed that was never allocated"},
    {"-param-overlap", "memory is copied onto itself"},
    {"negative-size-param", "a size is negative"},
    {"Sanitizer: stack-overflow", "the stack overflows, as in a recursion without end", "", false,
     LastWords::Topic::stack_overflow},
    {"Sanitizer: SEGV", "memory outside the program is used, by a wild index or pointer"},
    {"Sanitizer: FPE", "a number is divided by zero"},
    {"Sanitizer: ABRT", "the program aborts", "", false},
    {"Sanitizer: ILL", "the program reaches code that cannot be run", "", false},
});

std::string rest_after(std::string_view line, std::string_view sign) {
  constexpr std::size_t kLongestRest = 200;
  const std::size_t at = line.find(sign);
  return excerpt(trim(line.substr(at == line.npos ? 0 : at + sign.size())), kLongestRest);
}

/// These two fill in the cause, and return the line that gives it, or `lines.end()`.
Lines::const_iterator find_complaint(const Lines& lines, LastWords& words) {
  for (const Complaint& complaint : kComplaints) {
    const auto line = std::ranges::find_if(
        lines, [&](std::string_view each) { return contains_any(each, {complaint.sign}); });
    if (line == lines.end()) continue;
    words = {complaint.is_undefined, std::string(complaint.cause), complaint.topic};
    if (!complaint.detail_after.empty()) words.detail = rest_after(*line, complaint.detail_after);
    return line;
  }
  return lines.end();
}

Lines::const_iterator find_exception(const Lines& lines, const Language& language,
                                     LastWords& words) {
  const auto last_with = [&](const Words& signs) {
    return std::find_if(lines.rbegin(), lines.rend(), [&](std::string_view line) {
      return space_length(line) == 0 && mentions_any(line, signs);
    });
  };
  auto last = last_with(language.crash_signs);
  // An exception that follows the last frame, as in Python, may have any name and many lines.
  const auto frame = std::find_if(lines.rbegin(), lines.rend(), [&](std::string_view line) {
    return starts_with_any(line, language.cause_after_frames);
  });
  if (frame != lines.rend()) {
    const auto after =
        std::find_if(frame.base(), lines.end(), [](auto line) { return space_length(line) == 0; });
    if (after != lines.end()) last = std::reverse_iterator(after + 1);
  }
  if (last == lines.rend()) last = last_with(language.weak_crash_signs);
  if (last == lines.rend()) return lines.end();
  const auto line = last.base() - 1;
  const bool goes_on = starts_with_any(*line, language.cause_on_next_line) &&
                       line->ends_with(':') && last != lines.rbegin();
  words.cause = rest_after(line[goes_on ? 1 : 0], "");
  for (const std::string& start : language.cause_prefixes)
    words.cause = rest_after(words.cause, start);
  words.cause = words.cause.substr(0, words.cause.find(" ***"));
  return line;
}

/// The line of the file `name` that a line of a trace gives, or 0.
std::uint64_t line_named(std::string_view trace, std::string_view name, const Language& language) {
  for (std::size_t at = trace.find(name); at != trace.npos; at = trace.find(name, at + 1)) {
    const std::string_view before = trace.substr(0, at);
    if ((at > 0 && is_word_byte(before.back())) || mentions_any(before, language.library_paths))
      continue;
    for (const std::string_view between : language.line_marks) {
      if (!trace.substr(at + name.size()).starts_with(between)) continue;
      std::uint64_t line = 0;
      std::from_chars(trace.data() + at + name.size() + between.size(), trace.end(), line);
      return line;
    }
  }
  return 0;
}

bool take_place(std::string_view trace, const ProgramSource& source, LastWords& words) {
  // The JVM leaves out a file's folder.
  for (const bool with_folder : {true, false}) {
    for (const SourceFile& file : source.files) {
      const std::uint64_t line =
          line_named(trace, with_folder ? file.name : file_part(file.name), *source.language);
      if (line > 0 && (words.file == nullptr || file.name.size() > words.file->name.size()))
        std::tie(words.file, words.line) = std::pair(&file, line);
    }
    if (words.file != nullptr) return true;
  }
  return false;
}

}  // namespace

std::optional<LastWords> read_last_words(std::string_view errors, const ProgramSource& source) {
  Lines lines;
  while (!errors.empty()) {
    if (const std::string_view line = take_line(errors); !line.empty()) lines.push_back(line);
  }
  LastWords words;
  const auto cause = source.language->has_sanitizers()
                         ? find_complaint(lines, words)
                         : find_exception(lines, *source.language, words);
  if (cause == lines.end()) return std::nullopt;
  // The innermost call is the one next to the cause: below it, or in Python above it.
  const auto gives_place = [&](std::string_view line) { return take_place(line, source, words); };
  if (std::find_if(cause, lines.cend(), gives_place) == lines.cend()) {
    for (auto line = cause; line != lines.begin() && !gives_place(line[-1]);) --line;
  }
  return words;
}

}  // namespace gridjudge
