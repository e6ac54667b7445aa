
#include "grammar/language/expression_parser.hpp"

namespace gridjudge::grammar {
namespace {

class CommandParser {
 public:
  explicit CommandParser(Syntax& syntax)
      : syntax_(syntax), lexer_(syntax), expressions_(syntax, lexer_) {}

  std::vector<Command> program() {
    std::vector<Command> commands = block();
    if (lexer_.next().kind != Token::Kind::end)
      lexer_.reject("a command; no REP, WHILE or IF is open here");
    expressions_.require_all_set();
    commands.push_back({.kind = Command::Kind::end_of_file,
                        .place = lexer_.end_of_last(),
                        .end = lexer_.end_of_last()});
    return commands;
  }

 private:
  std::vector<Command> block() {
    if (++depth_ > kDeepestNesting) lexer_.reject("blocks that are less deeply nested");
    std::vector<Command> commands;
    while (lexer_.next().kind != Token::Kind::end && lexer_.next().text != "END" &&
           lexer_.next().text != "ELSE") {
      Command& command = commands.emplace_back(head(true));
      if (!command.is_loop() && command.kind != Command::Kind::branch) continue;
      command.body = block();
      if (!command.is_loop() && lexer_.take_if("ELSE")) command.otherwise = block();
      if (!lexer_.take_if("END")) lexer_.reject("the END of " + syntax_.quote(command));
    }
    --depth_;
    return commands;
  }

  Command head(bool may_have_body) {
    Command command{.place = lexer_.next().place};
    const std::string_view word = lexer_.next().text;
    if (lexer_.take_if("SPACE") || lexer_.take_if("NEWLINE")) {
      command.operands.push_back({.literal = word == "SPACE" ? space_ : line_break_});
    } else if (lexer_.take_if("EOF")) {
      command.kind = Command::Kind::end_of_file;
    } else {
      command.kind = kind_of(word, may_have_body);
      lexer_.take();
      lexer_.expect("(");
      arguments(word, command);
      lexer_.expect(")");
    }
    command.end = lexer_.end_of_last();
    return command;
  }

  Command::Kind kind_of(std::string_view word, bool may_have_body) const {
    using enum Command::Kind;
    if (word == "INT") return integer;
    if (word == "FLOAT" || word == "FLOATP") return decimal;
    if (word == "STRING") return string;
    if (word == "REGEX") return regex;
    if (word == "ASSERT") return assertion;
    if (word == "SET") return set;
    if (word == "UNSET") return unset;
    if (!may_have_body) lexer_.reject("a separator, such as SPACE or NEWLINE");
    if (word == "REP" || word == "REPI") return repeat;
    if (word == "WHILE" || word == "WHILEI") return loop_while;
    if (word == "IF") return branch;
    lexer_.reject("a command in upper case, such as INT, SPACE, NEWLINE or REP");
  }

  void arguments(std::string_view word, Command& command) {
    using enum Command::Kind;
    switch (command.kind) {
      case integer:
      case decimal:
        return number_arguments(word == "FLOATP" ? 4 : 2, command);
      case regex:
        return regex_arguments(command);
      case repeat:
      case loop_while:
        return loop_arguments(word.ends_with('I'), command);
      case assertion:
      case branch:
        return command.operands.push_back(expressions_.test());
      case set:
      case unset:
        return variable_arguments(command);
      default:
        return command.operands.push_back(expressions_.value());
    }
  }

  void number_arguments(int bounds, Command& command) {
    for (int taken = 0; taken < bounds; ++taken) {
      if (taken > 0) lexer_.expect(",");
      command.operands.push_back(expressions_.value());
    }
    if (!lexer_.take_if(",")) return;
    command.targets.push_back(expressions_.target());
    if (command.kind != Command::Kind::decimal || !lexer_.take_if(",")) return;
    command.notation =
        lexer_.take_if("FIXED") ? Command::Notation::fixed : Command::Notation::scientific;
    if (command.notation != Command::Notation::fixed && !lexer_.take_if("SCIENTIFIC"))
      lexer_.reject("FIXED or SCIENTIFIC");
  }

  void regex_arguments(Command& command) {
    const Expression& text = command.operands.emplace_back(expressions_.value());
    try {
      if (text.kind == Expression::Kind::literal)
        command.pattern = std::make_shared<Pattern>(text.literal.text());
    } catch (const ValueError& error) {
      syntax_.fail(text.place, error.what());
    }
    if (lexer_.take_if(",")) command.targets.push_back(expressions_.target());
  }

  void loop_arguments(bool counts, Command& command) {
    if (counts) {
      command.targets.push_back(expressions_.target());
      lexer_.expect(",");
    }
    command.operands.push_back(command.kind == Command::Kind::repeat ? expressions_.value()
                                                                     : expressions_.test());
    if (lexer_.take_if(",")) command.separator.push_back(head(false));
  }

  void variable_arguments(Command& command) {
    const bool sets = command.kind == Command::Kind::set;
    do {
      command.targets.push_back(sets ? expressions_.target() : expressions_.name());
      if (!sets) continue;
      lexer_.expect("=");
      command.operands.push_back(expressions_.value());
    } while (lexer_.take_if(","));
  }

  const Syntax& syntax_;
  Lexer lexer_;
  ExpressionParser expressions_;
  Value space_ = Value::string(" ");
  Value line_break_ = Value::string("\n");
  int depth_ = 0;
};

}  // namespace

std::unique_ptr<const Syntax> parse(std::string file, std::string source) {
  // Even parsing needs a limit, because a literal as short as 1e999999 takes 400 kB.
  const MemoryLimit limit(64 * kMebibyte);
  auto syntax = std::make_unique<Syntax>(Syntax{std::move(file), std::move(source)});
  syntax->commands = CommandParser(*syntax).program();
  mark_sites(*syntax);
  return syntax;
}

}  // namespace gridjudge::grammar
