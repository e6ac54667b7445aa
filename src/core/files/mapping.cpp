#include "core/files/mapping.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>

namespace gridjudge {
namespace {

std::atomic<unsigned> lost_pages = 0;

void replace_lost_page(int number, siginfo_t* cause, void* /*context*/) {
  char* const address = static_cast<char*>(cause->si_addr);
  char* const page = address - reinterpret_cast<std::uintptr_t>(address) % getpagesize();
  ++lost_pages;
  if (cause->si_code != BUS_ADRERR ||
      mmap(page, 1, PROT_READ, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
}

}  // namespace

std::shared_ptr<const Mapping> Mapping::of(const File& file, std::uint64_t offset,
                                           std::size_t size) {
  struct sigaction action {};
  action.sa_sigaction = replace_lost_page;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGBUS, &action, nullptr);

  const std::uint64_t first = offset - offset % getpagesize();
  size += offset - first;
  void* const pages =
      mmap(nullptr, size, PROT_READ, MAP_SHARED, file.descriptor(), static_cast<off_t>(first));
  if (pages == MAP_FAILED) return nullptr;
  return std::shared_ptr<const Mapping>(new Mapping({static_cast<char*>(pages), size}, first));
}

void Mapping::expect(std::uint64_t offset, std::size_t size) const {
  const std::size_t end = std::min<std::size_t>(offset - first_ + size, pages_.size());
  const std::size_t begin = offset - offset % getpagesize() - first_;
  // If this fails, as before Linux 5.14, the pages come when they are read.
  madvise(&pages_[begin], end - begin, MADV_POPULATE_READ);
}

unsigned Mapping::pages_lost() { return lost_pages; }

Mapping::~Mapping() { munmap(pages_.data(), pages_.size()); }

}  // namespace gridjudge
