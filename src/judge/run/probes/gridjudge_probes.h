// What a solution in C or C++ calls once it has probes and mutants. The other files here do the same.
//
// A run's arguments are the number of its mutant (0 for none), the count of probes, and how many
// steps it may take. At its end, or with those used up, it writes one line to standard error, in
// hexadecimal: a mark, its last branches, a bitmap of the short paths that it took, and each probe's
// count.
//
// It includes nothing, because a header could clash with the solution's own names.

extern long gridjudge_write(int, const void*, unsigned long) __asm__("__write");

static unsigned long gridjudge_mutant, gridjudge_probes, gridjudge_steps_left, gridjudge_branches;
static unsigned long gridjudge_counts[1024], gridjudge_paths[64];

__attribute__((destructor(101), noinline)) static void gridjudge_finish(void);

__attribute__((noreturn, noinline, cold)) static void gridjudge_give_up(void) {
  gridjudge_finish();
  __builtin__exit(1);
}

static inline void gridjudge_hit(int probe) {
  ++gridjudge_counts[probe];
  if (--gridjudge_steps_left == 0) gridjudge_give_up();
}

static inline int gridjudge_test(int probe, int holds) {
  gridjudge_hit(probe + holds);
  gridjudge_branches = gridjudge_branches << 5 ^ ((probe + holds + 1) * 0x9E3779B1U) >> 22;
  const unsigned path = ((unsigned)gridjudge_branches * 0x9E3779B1U) >> 20;
  gridjudge_paths[path / 64] |= 1UL << path % 64;
  return holds;
}

static unsigned long gridjudge_number(const char* digits) {
  unsigned long number = 0;
  while (*digits) number = number * 10 + *digits++ - '0';
  return number;
}

__attribute__((constructor(101))) static void gridjudge_start(int count, char** words) {
  gridjudge_mutant = gridjudge_number(words[count - 3]);
  gridjudge_probes = gridjudge_number(words[count - 2]);
  gridjudge_steps_left = gridjudge_number(words[count - 1]);
}

static char* gridjudge_prepend(char* start, const unsigned long* numbers, unsigned long count) {
  while (count-- > 0) {
    unsigned long number = numbers[count];
    do {
      *--start = "0123456789abcdef"[number % 16];
    } while (number /= 16);
    *--start = ' ';
  }
  return start;
}

static void gridjudge_finish(void) {
  static char line[17 * 1100];
  char* const end = line + sizeof line;
  char* start = gridjudge_prepend(end, gridjudge_counts, gridjudge_probes);
  start = gridjudge_prepend(start, gridjudge_paths, 64);
  start = gridjudge_prepend(start, &gridjudge_branches, 1);
  *--start = '\x1e';
  gridjudge_write(2, start, end - start);
}
