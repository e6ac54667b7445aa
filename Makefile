# The front door: each target installs what it lacks, then hands over to CMake.

BUILD ?= build
JOBS ?= $(shell nproc)
PREFIX ?= /usr/local
CMAKE_FLAGS ?=
CASES ?= 100000
SOAK_CASES ?= 5000000
FUZZ_SECONDS ?= 60

# CMake takes this for a new build folder. Unlike make, Ninja compiles all modules side by side.
export CMAKE_GENERATOR ?= Ninja

GRIDJUDGE := $(BUILD)/gridjudge
GENERATED := datasets/generated
INSTALL_PACKAGES := tools/scripts/install-packages.sh

# $(call configure,FLAGS,SUFFIX) configures the folder $(BUILD)SUFFIX.
# A unity build reads the libraries' headers once a batch of files, which is most of the time.
configure = cmake -S . -B $(BUILD)$(2) -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=48 \
  -DCMAKE_TARGET_MESSAGES=OFF --log-level=WARNING $(1) $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) --parallel $(JOBS) $(1)
# Generating and solving need none of this, so a user without root still gets the program.
prepare_grading = $(INSTALL_PACKAGES) @grade || true; \
  if grep -qsx 1 /proc/sys/kernel/apparmor_restrict_unprivileged_userns && \
    ! $(GRIDJUDGE) allow-sandbox >/dev/null 2>&1; then \
    echo "AppArmor keeps the sandbox from starting. Running: sudo $(GRIDJUDGE) allow-sandbox"; \
    sudo $(GRIDJUDGE) allow-sandbox || true; \
  fi

MAKEFLAGS += --no-print-directory
.NOTPARALLEL:
.PHONY: all run test bench soak fuzz race-check check-arm64 test-arm64 lint format install deb bundle test-bundle test-slurm clean

all:
	@$(INSTALL_PACKAGES) @build
	@$(call configure)
	@$(call compile,--target gridjudge)
	@$(prepare_grading)

run: all
	@set -e; for problem in 17780 3190; do \
	  echo; \
	  $(GRIDJUDGE) generate $$problem --out $(GENERATED)/$$problem --count $(CASES) --force; \
	  $(GRIDJUDGE) run $(GENERATED)/$$problem --report results/run-$$problem.json; \
	done
	@echo
	$(GRIDJUDGE) grade datasets/suites/3190 --programs datasets/example-class --stop-on-fail \
	  --report results/grade-example-class.json

test:
	@$(INSTALL_PACKAGES) @build @grade @test
	@$(call configure,-DGRIDJUDGE_TESTS=ON)
	@$(call compile)
	@$(prepare_grading)
	@ctest --test-dir $(BUILD) --parallel $(JOBS) --progress --output-on-failure --no-tests=error \
	  $(CTEST_FLAGS)

bench:
	@$(INSTALL_PACKAGES) @build @test
	@$(call configure,-DGRIDJUDGE_TESTS=ON)
	@$(call compile,--target gridjudge-benchmarks)
	$(BUILD)/gridjudge-benchmarks --benchmark_out=results/google-benchmark.json $(BENCH_FLAGS)

soak: all
	@$(call compile,--target gridjudge-soak)
	$(BUILD)/gridjudge-soak $(SOAK_CASES)

fuzz:
	@$(INSTALL_PACKAGES) @build @fuzz
	tools/scripts/fuzz.sh $(BUILD)-fuzz $(FUZZ_SECONDS)

race-check:
	@$(INSTALL_PACKAGES) @build bubblewrap dpkg-dev
	tools/scripts/race-check.sh $(BUILD)-race

# These files differ by processor, and need only headers, which do not.
check-arm64:
	@$(INSTALL_PACKAGES) @build g++-aarch64-linux-gnu
	find src -name '*_simd.cpp' | xargs -n 1 -P $(JOBS) aarch64-linux-gnu-g++ -std=c++20 -O2 \
	  -Wall -Wextra -Werror -Wno-missing-field-initializers -Isrc -idirafter /usr/include -c -o /dev/null

test-arm64:
	@$(INSTALL_PACKAGES) cmake ninja-build pkg-config g++-aarch64-linux-gnu qemu-user
	tools/scripts/test-arm64.sh $(BUILD)-arm64 $(JOBS)

lint:
	@$(INSTALL_PACKAGES) @build @test @lint
	@$(call configure,-DGRIDJUDGE_TESTS=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON,-lint)
	tools/scripts/lint.sh $(BUILD)-lint

format:
	git ls-files -z '*.cpp' '*.hpp' '*.cc' 'src/testlib/*.h' ':!datasets' ':!tests/fixtures' | \
	  xargs -0 clang-format -i

install: all
	DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --prefix "$(PREFIX)"

deb: all
	@$(INSTALL_PACKAGES) dpkg-dev file
	cd $(BUILD) && cpack -G DEB

bundle: all
	tools/scripts/make-bundle.sh $(BUILD)

test-bundle: bundle
	@$(INSTALL_PACKAGES) debootstrap unzip
	tools/scripts/test-bundle.sh $(BUILD)

test-slurm: all
	tools/scripts/test-slurm.sh $(BUILD)

clean:
	rm -rf build build-*/
