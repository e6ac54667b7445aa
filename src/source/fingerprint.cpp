#include "source/fingerprint.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/hash.hpp"
#include "core/text/characters.hpp"
#include "core/text/encoding.hpp"
#include "source/lexemes.hpp"

namespace gridjudge {
namespace {

/// The layout changes only this many of a fingerprint's lowest bits.
constexpr int kLayoutBits = 32;

/// Finds the white space of one file that can change what it does, or whether it builds.
class LayoutReader {
 public:
  LayoutReader(std::string_view code, const Conventions& language)
      : code_(code), style_(language), rule_(language.lines) {}

  /// Lists that white space, each piece with the number of the lexeme that follows it.
  std::string read() && {
    if (rule_ == LineRule::unknown)
      return std::string(code_.substr(0, code_.find_last_not_of('\n') + 1));
    for (std::string_view rest = code_; !rest.empty();) {
      const std::size_t start = code_.size() - rest.size();
      const CodePiece piece = take_piece(rest, style_);
      if (start < literal_end_) note(piece.text);
      if (piece.kind == CodePiece::Kind::lexeme) {
        take_lexeme(piece.text, start);
      } else {
        take_gap(piece);
      }
    }
    return std::move(layout_);
  }

 private:
  void note(std::string_view what) { layout_ += fmt::format("{}:{};", lexemes_, what); }

  void take_gap(const CodePiece& piece) {
    follows_gap_ = true;
    // A no-break space from a web page fails the build.
    if (piece.kind == CodePiece::Kind::space && piece.text.size() > 1) note(piece.text);
    if (piece.text == "\n" && previous_ == "\\" && !std::exchange(is_continued_, true)) return;
    // Where line ends can close a statement, a comment that spans lines counts as a line end.
    if (piece.text == "\n" || (rule_ != LineRule::free && contains_any(piece.text, {"\n"}))) {
      starts_line_ = true;
      indent_.clear();
    } else if (starts_line_ && piece.kind == CodePiece::Kind::space) {
      indent_ += piece.text;
    }
  }

  void take_lexeme(std::string_view lexeme, std::size_t start) {
    if (starts_line_) start_line(lexeme);
    if (follows_gap_ && !starts_line_ && gap_counts_before(lexeme)) note(" ");
    if (rule_ == LineRule::blocks) {
      brackets_ += static_cast<int>(is_among(lexeme, {"(", "[", "{"})) -
                   static_cast<int>(is_among(lexeme, {")", "]", "}"}));
    } else if (start >= literal_end_) {
      literal_end_ = end_of_unread_literal(lexeme, start);
    }
    previous_ = lexeme;
    ++lexemes_;
    starts_line_ = follows_gap_ = is_continued_ = false;
  }

  void start_line(std::string_view lexeme) {
    const bool ends_directive = directive_start_.has_value();
    directive_start_ = lexeme == "#" ? std::optional(lexemes_) : std::nullopt;
    if (rule_ == LineRule::blocks) {
      if (brackets_ == 0) note(depth_of_indent());
    } else if (rule_ == LineRule::free ? ends_directive || directive_start_
                                       : !is_among(previous_, {"", "(", "[", "{", ",", ";"})) {
      note("\n");
    }
  }

  /// Blocks are the same whether they are indented by two spaces, by four or by a tab.
  std::string depth_of_indent() {
    if (indent_ != blocks_.back() && indent_.starts_with(blocks_.back()))
      blocks_.push_back(indent_);
    while (blocks_.back().size() > indent_.size()) blocks_.pop_back();
    // An indent that fits no open block is an error, so the corrected file must not look equal.
    return indent_ == blocks_.back() ? std::to_string(blocks_.size()) : indent_;
  }

  bool gap_counts_before(std::string_view lexeme) const {
    if (rule_ == LineRule::spaced) return true;
    // A gap before a directive's fourth lexeme matters, as in "#define F (x)" or "#include < set>".
    if (directive_start_ && lexemes_ == *directive_start_ + 3) return true;
    // These would be one operator without the gap, which tells "a++ + b" from "a + ++b".
    return previous_.size() == 1 && lexeme.size() == 1 &&
           is_among(std::string(previous_).append(lexeme),
                    {"++", "--", "**", "//", "&&", "||", "<<", ">>", "::", "..",
                     "??", "?.", "->", "<-", "=>", "==", "!=", "<=", ">=", "+=",
                     "-=", "*=", "/=", "%=", "&=", "|=", "^=", ":="});
  }

  /// The lexer reads templates, regular expressions and strings of several lines as if they were
  /// code. If `lexeme` starts one, this returns an offset at or past its end, and otherwise 0.
  std::size_t end_of_unread_literal(std::string_view lexeme, std::size_t start) const {
    if (lexeme == "`") return code_.rfind('`');
    if (lexeme.starts_with('"') && lexeme.ends_with('\n')) return code_.rfind('"');
    const bool is_regex = lexeme == "/" && is_among(previous_, {"(", ",", "=", ":", "return"});
    return is_regex ? std::min(code_.find('\n', start), code_.size()) : 0;
  }

  std::string_view code_;
  const CodeStyle& style_;
  LineRule rule_;
  std::string layout_;
  std::size_t lexemes_ = 0;  ///< How many have been taken.
  std::string_view previous_;
  bool starts_line_ = true;
  bool follows_gap_ = false;
  bool is_continued_ = false;  ///< A backslash has joined this line to the one before.
  std::string indent_;
  std::vector<std::string> blocks_{""};  ///< The indent of each block that is open.
  int brackets_ = 0;
  std::optional<std::size_t> directive_start_;
  std::size_t literal_end_ = 0;
};

std::uint64_t hash_of_lexemes(std::string_view code, const CodeStyle& style) {
  std::string text;
  for (const auto lexeme : lexemes_of(code, style)) text.append(lexeme) += ' ';
  return hash_bytes(text);
}

}  // namespace

std::uint64_t fingerprint_of(const ProgramSource& program) {
  const Language& language = *program.language;
  std::uint64_t lexemes = 0;
  std::uint64_t layouts = 0;
  for (const SourceFile& file : program.files) {
    const std::uint64_t hash = hash_of_lexemes(file.code, language);
    const std::string layout = LayoutReader(with_unix_lines(file.code), language).read();
    lexemes += hash;
    if (!layout.empty()) layouts += hash_bytes(fmt::format("{} {}", hash, layout));
  }
  return lexemes ^ (layouts >> (64 - kLayoutBits));
}

bool have_same_lexemes(std::uint64_t fingerprint, std::uint64_t other) {
  return fingerprint >> kLayoutBits == other >> kLayoutBits;
}

}  // namespace gridjudge
