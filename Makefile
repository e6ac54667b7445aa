# The front door: each target installs what it lacks, then hands over to CMake.

BUILD ?= build
JOBS ?= $(shell nproc)
PREFIX ?= /usr/local
CMAKE_FLAGS ?=
CASES ?= 100000
SOAK_CASES ?= 20000000
FUZZ_SECONDS ?= 60

GRIDJUDGE := $(BUILD)/gridjudge
GENERATED := datasets/generated
INSTALL_PACKAGES := tools/scripts/install-packages.sh

# Once a build folder has the tests, it keeps them, so that nothing is compiled twice.
configure = cmake -S . -B $(BUILD) -DCMAKE_UNITY_BUILD=ON --log-level=WARNING $(1) $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) --parallel $(JOBS) $(1)

MAKEFLAGS += --no-print-directory
.NOTPARALLEL:
.PHONY: all run test bench soak fuzz lint format install deb test-slurm clean

all:
	@$(INSTALL_PACKAGES) @build
	@$(call configure)
	@$(call compile,--target gridjudge)

run: all
	@$(INSTALL_PACKAGES) @grade
	@set -e; for problem in 17780 3190; do \
	  echo; \
	  $(GRIDJUDGE) generate $$problem --out $(GENERATED)/$$problem --count $(CASES) --force; \
	  $(GRIDJUDGE) run $(GENERATED)/$$problem --report results/run-$$problem.json; \
	done

test:
	@$(INSTALL_PACKAGES) @build @grade @test
	@$(call configure,-DGRIDJUDGE_TESTS=ON)
	@$(call compile)
	@ctest --test-dir $(BUILD) --parallel $(JOBS) --progress --output-on-failure --no-tests=error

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

lint:
	@$(INSTALL_PACKAGES) @build @test @lint
	@$(call configure,-DGRIDJUDGE_TESTS=ON)
	tools/scripts/lint.sh $(BUILD)

format:
	git ls-files -z '*.cpp' '*.hpp' '*.cc' ':!datasets' ':!tests/fixtures' | xargs -0 clang-format -i

install: all
	DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --prefix "$(PREFIX)"

deb: all
	@$(INSTALL_PACKAGES) dpkg-dev file
	cd $(BUILD) && cpack -G DEB

test-slurm: all
	tools/scripts/test-slurm.sh $(BUILD)

clean:
	rm -rf build build-*/
