#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/error.hpp"

namespace gridjudge {

inline constexpr std::size_t kKiB = 1024;
inline constexpr std::size_t kMiB = 1024 * kKiB;

/// An open descriptor, closed on exec. Every failure throws an error that names the file.
class File {
 public:
  static File open(const fs::path& path);
  /// Opens with the flags of open(2).
  static File open(const fs::path& path, int flags);
  static File standard_input();
  static File standard_output();
  static File standard_error();

  /// Takes over `descriptor`; `path` is the name that errors use.
  File(int descriptor, fs::path path) : descriptor_(descriptor), path_(std::move(path)) {}
  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  int descriptor() const { return descriptor_; }
  const fs::path& path() const { return path_; }
  /// The same descriptor, with another name for errors to use.
  File known_as(fs::path path) && { return {std::exchange(descriptor_, -1), std::move(path)}; }
  bool is_regular() const;
  std::uint64_t size() const;

  /// Both reads fill `buffer` unless the file ends first, and return the count of bytes.
  std::size_t read(std::span<char> buffer) const;
  std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const;
  void write(std::string_view bytes) const;
  void write_at(std::uint64_t offset, std::string_view bytes) const;
  void sync() const;

 private:
  int descriptor_;
  fs::path path_;
};

/// A whole file's bytes. One that is larger than `limit` is a UsageError.
std::string read_all(const File& file, std::size_t limit);
inline std::string read_file(const fs::path& path, std::size_t limit) {
  return read_all(File::open(path), limit);
}

/// The first `size` bytes of a file.
std::string read_start(const File& file, std::size_t size);

/// Creates a file that must not exist yet. For folders that are not yet visible to the user;
/// elsewhere use AtomicFile.
void write_new_file(const fs::path& path, std::string_view bytes);

/// File contents by relative path.
using FileTexts = std::map<std::string, std::string>;

inline bool is_executable(std::string_view bytes) {
  return bytes.starts_with("#!") || bytes.starts_with("\177ELF");
}

/// Calls write_new_file() for each of `files`, and creates the folders that they need. Scripts and
/// programs become executable.
void write_new_files(const fs::path& folder, const FileTexts& files);

/// The extension of a file's name, in lower case and with its dot.
std::string extension_of(std::string_view name);

/// True if `path` is `folder` or lies below it. Both are taken as they are written.
bool is_within(const fs::path& path, const fs::path& folder);

/// Creates a folder and its parents, unless they exist.
void create_folders(const fs::path& path);

}  // namespace gridjudge
