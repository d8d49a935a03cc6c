# Targets install the system packages that they lack, and say so first.

# An ordinary user installs in their own home; root, and a packager with DESTDIR, in /usr/local.
PREFIX ?= $(if $(DESTDIR)$(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
# sudo resets the path, and this is where Go's own instructions put it.
export PATH := $(PATH):/usr/local/go/bin
EXE := $(if $(filter Windows_NT,$(OS)),.exe)
# Not every shell expands the ~ in PREFIX=~/.local.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
# PKGS narrows test, lint and bench: make lint PKGS=./cart/...
PKGS ?= ./...
# BENCH picks benchmarks by name, and BASE is an earlier bin/bench.txt to compare with.
BENCH ?= .
COUNT ?= 6
# SDL.h brings in every x86 intrinsic. Nothing uses them, and reading them is most of a first build.
export CGO_CFLAGS ?= -O2 -g -DSDL_DISABLE_IMMINTRIN_H

.PHONY: run build test test-race test-exports export-tools lint apidiff bench bench-exports players install uninstall dist clean

run: build
	bin/fcon

build:
	@scripts/need build
	go build -o bin/fcon$(EXE) ./cmd/fc

# Go's test cache cannot see the programs that the end-to-end tests build.
test:
	@scripts/need build test
	go test -count=1 $(PKGS)

# The detector would otherwise wait for a second at the end of each package.
test-race:
	@scripts/need build test
	GORACE=atexit_sleep_ms=0 go test -short -race $(PKGS)

test-exports: export-tools
	FC_TEST_EXPORTS=1 go test -count=1 -timeout 30m ./e2e/exports

export-tools:
	@scripts/need build test linux windows web dist exports
	scripts/build-players bin/players linux windows web studio

lint:
	@scripts/need build lint
	scripts/lint $(PKGS)

apidiff:
	@scripts/need build
	scripts/apidiff

bench:
	@scripts/need build test
	scripts/bench '$(BENCH)' '$(COUNT)' '$(BASE)' $(PKGS)

# The size of each export, and each bundled game's frame rate and frame cost in Chromium.
bench-exports: COUNT = 1
bench-exports: export-tools
	FC_TEST_EXPORTS=1 scripts/bench '$(BENCH)' '$(COUNT)' '$(BASE)' ./e2e/exports

# TARGETS picks among linux, windows, mac, web and studio; the default is all that this machine can build.
players:
	@scripts/need build
	scripts/build-players bin/players $(TARGETS)

# Under sudo the build is the user's: their login finds their Go, and the checkout stays theirs.
install:
ifeq ($(shell id -u)$(if $(SUDO_USER),-sudo),0-sudo)
	sudo -u '$(SUDO_USER)' -i make -C '$(CURDIR)' build players TARGETS='$(TARGETS)'
else
	@$(MAKE) --no-print-directory build players
endif
	@scripts/install '$(DESTDIR)$(PREFIX)' bin/fcon$(EXE)

uninstall:
	rm -rf '$(DESTDIR)$(PREFIX)/bin/fcon$(EXE)' '$(DESTDIR)$(PREFIX)/lib/fcon'

dist:
	@scripts/need build dist
	scripts/dist dist

clean:
	rm -rf bin dist
