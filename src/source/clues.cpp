#include "source/clues.hpp"

#include <fmt/format.h>

#include "core/text/characters.hpp"

namespace gridjudge {

bool seems_to_read_input(const Conventions& language, std::string_view code) {
  const auto is_used = [&](const std::string& word) { return has_word(code, word); };
  return std::ranges::any_of(language.input_words, is_used) ||
         mentions_any(in_lower_case(code), language.input_signs);
}

bool seems_to_send_signals(std::string_view code) {
  return contains_any(code, {"kill", "Kill", "raise(", "raise_signal", "SIGKILL", "SIGTERM"});
}

bool seems_to_check(const Conventions& language, std::string_view code) {
  return mentions_any(code, language.test_signs) ||
         contains_any(code, {"assert", "expect(", "subprocess", "child_process", "System.setIn"});
}

bool seems_to_be_a_sideline(std::string_view code) {
  return contains_any(in_lower_case(code), {"random", "rand(", "matplotlib", "hello world",
                                            "hello, world", "hello and welcome", "('pycharm')"});
}

bool only_defines(std::string_view code) {
  while (!code.empty()) {
    std::string_view line = take_line(code);
    if (line.empty() || space_length(line) > 0) continue;
    if (!line.starts_with('#') && contains_any(line, {";"})) return false;
    const std::size_t sign = line.find_first_of("(:=");
    const bool assigns = sign != line.npos && line[sign] == '=' && !line.ends_with(':');
    const bool acts = assigns ? contains_any(line, {"print", "write"}) : sign != line.npos;
    const std::string_view first = take_token(line);
    if (first == "if") return false;
    const bool defines = is_among(first, {"def", "class", "import", "from"}) ||
                         std::string_view("#@)\"'").find(first[0]) != std::string_view::npos;
    if (acts && !defines) return false;
  }
  return true;
}

std::string hard_coded_file(std::string_view code) {
  // With one of these, a program usually opens its file only on its author's machine.
  if (contains_any(code, {"#if", "ONLINE_JUDGE", "/dev/stdin", "exists"})) return "";
  std::string uncommented;
  while (!code.empty()) {
    const std::string_view line = take_line(code);
    uncommented.append(line.substr(0, line.find('#'))) += '\n';
  }
  for (const std::string_view lexeme : lexemes_of(uncommented)) {
    if (lexeme[0] != '"' && lexeme[0] != '\'') continue;
    const std::string_view text = lexeme.substr(1, lexeme.size() - 2);
    if (text.ends_with(".txt") || text.ends_with(".in")) return std::string(text);
  }
  return "";
}

std::vector<Prompt> prompts_in(const Conventions& language, std::string_view code) {
  constexpr std::size_t kReach = 120;
  std::vector<Prompt> prompts;
  const Lexemes lexemes = lexemes_of(code, language);
  std::string_view word;
  for (const std::string_view lexeme : lexemes) {
    // The f of a formatted string is a word too.
    if (is_word_byte(lexeme[0]) && lexeme != "f") word = lexeme;
    if (lexeme[0] != '"' && lexeme[0] != '\'') continue;
    std::string_view text = lexeme.substr(1, lexeme.size() - 2);
    while (text.starts_with("\\n")) text.remove_prefix(2);
    text = trim(text.substr(0, text.find_first_of("%{\\")));
    const std::string_view sequel =
        code.substr(lexeme.data() - code.data(), lexeme.size() + kReach);
    if (!text.empty() && (word == "input" || seems_to_read_input(language, sequel) ||
                          contains_any(sequel, {".next"})))
      prompts.push_back({std::string(text), fmt::format("{}{}", word, word == "cout" ? "" : "()")});
  }
  return prompts;
}

}  // namespace gridjudge
