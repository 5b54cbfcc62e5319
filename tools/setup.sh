# What ./run installs. Each step is skipped while its inputs are unchanged.

# Whether the files given after a stamp's path differ from when `stamp` was last called with them.
stale() { [ "$(cat "$1" 2>/dev/null)" != "$(cat "${@:2}" | cksum)" ]; }
stamp() { cat "${@:2}" | cksum >"$1"; }

has() { command -v "$1" >/dev/null; }
fail() { echo "run: $*" >&2; exit 1; }

# Pyodide runs Python 3.14, and only the same version can compile bytecode for it.
find_python() {
  local own=$PWD/.cache/python tool
  if [ -n "${KHUTWA_PYTHON:-}" ]; then echo "$KHUTWA_PYTHON"; return; fi
  for tool in python3.14 "$own/bin/python3.14"; do
    if "$tool" -c "import ensurepip" 2>/dev/null; then echo "$tool"; return; fi
  done
  for tool in micromamba conda; do
    if has $tool && $tool create -qy -p "$own" --override-channels -c conda-forge python=3.14 >/dev/null 2>&1; then
      echo "$own/bin/python3.14"; return
    fi
  done
  if has uv && uv python install --no-bin 3.14 >/dev/null 2>&1 && uv python find --system 3.14; then return; fi
  python3 -c "import sys; sys.exit(sys.version_info < (3, 11))" || fail "Python 3.11 or later is needed"
  echo python3
}

set_up() {
  has node && node -e "process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)" || fail "Node 20 or later is needed"
  if stale node_modules/.stamp package-lock.json; then
    npm ci --no-audit --no-fund --loglevel=error
    stamp node_modules/.stamp package-lock.json
  fi
  npm run --silent build
  [ -x .venv/bin/python ] || { local python; python=$(find_python); "$python" -m venv --clear .venv; }
  export PATH=$PWD/.venv/bin:$PATH NO_MKDOCS_2_WARNING=1
  if stale .venv/.stamp requirements/dev.txt pyproject.toml; then
    echo "Installing Python packages into .venv"
    python -m pip install -q --no-deps -r requirements/dev.txt
    python -m pip install -q --no-deps --no-build-isolation -e .
    stamp .venv/.stamp requirements/dev.txt pyproject.toml
  fi
}

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

# Takes pairs of a program and the Debian packages that provide it.
need() {
  local packages=""
  while [ $# -gt 0 ]; do
    has "$1" || packages+=" $2"
    shift 2
  done
  [ -n "$packages" ] || return 0
  has apt-get || fail "please install:$packages"
  as_root apt-get update -qq
  # shellcheck disable=SC2086
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends $packages >/dev/null
}

need_chromium() {
  [ -z "${CHROMIUM:-}" ] || return 0
  has chromium || has chromium-browser || has google-chrome && return 0
  if grep -qs '^ID=debian' /etc/os-release; then need chromium chromium; else playwright install --with-deps chromium; fi
}

need_peers() {
  need go golang-go bgolly golly firefox-esr firefox-esr pdflatex "texlive-latex-base texlive-pictures" \
    pdftotext poppler-utils iverilog iverilog
}

need_benchmark_peers() {
  need bgolly golly gcc gcc
  python -m pip install -q --no-deps -r requirements/bench.txt
  [ -d benchmarks/node_modules ] || npm ci --prefix benchmarks --no-audit --no-fund --loglevel=error
}
