# shellcheck shell=bash disable=SC2034
# What the scripts share: the lists of packages, and how they are installed.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/wakka
cores=$(getconf _NPROCESSORS_ONLN)

packages_to_play=(g++ cmake ninja-build pkg-config libsdl2-dev libncurses-dev libcli11-dev libfmt-dev
  libtomlplusplus-dev nlohmann-json3-dev libpugixml-dev libpng-dev libgif-dev zlib1g-dev libzstd-dev libzip-dev
  libpango1.0-dev fonts-unifont gettext libboost1.81-dev libssl-dev ca-certificates libqrcodegencpp-dev)
packages_to_pack=(dpkg-dev file)
packages_to_test=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev python3-pytest python3-pil
  procps xvfb xdotool x11-xkb-utils tmux git groff-base desktop-file-utils shared-mime-info libglib2.0-bin lintian
  nginx-light openssl zbar-tools iproute2 bzip2 "${packages_to_pack[@]}")
packages_to_lint=(clang-16 clang-format-16 clang-tidy-22 libclang-rt-16-dev llvm-16 shellcheck)
packages_for_plain=(clang-19 libc++-19-dev libc++abi-19-dev)
packages_for_arm=(g++-aarch64-linux-gnu qemu-user)

say() { printf '%s\n' "$*" >&2; }

# Installs those of the named Debian packages that are missing. Elsewhere it can only name them.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    say "This is not Debian, so nothing is installed for you. You need what Debian calls: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "Ask an administrator to run: apt-get install ${missing[*]}"
      exit 1
    fi
    as_root=(sudo)
  fi
  say "Installing: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || say "Could not update the package lists; trying the old ones."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

micromamba_download=https://micro.mamba.pm/api/micromamba/linux-$([[ $(uname -m) == aarch64 ]] && echo aarch64 || echo 64)/latest

# Sets $conda to a program that installs from conda-forge, and fails if there is none.
has_conda() {
  conda=$(command -v micromamba mamba conda "${MAMBA_EXE-}" "${CONDA_EXE-}" "$HOME/.local/bin/micromamba" \
    "$cache/bin/micromamba" | head -n 1) || true
  [[ -n $conda ]]
}

# If there is none, it puts micromamba in the cache.
fetch_conda() {
  has_conda && return
  need_packages curl bzip2 ca-certificates
  say "Downloading micromamba into $cache/bin, from $micromamba_download"
  mkdir -p "$cache"
  curl -fsSL "$micromamba_download" | tar -xj -C "$cache" bin/micromamba || rm -f "$cache/bin/micromamba"
}

# If there is none, it says how to get one and stops.
find_conda() {
  has_conda && return
  say "This needs tools from conda-forge, and so micromamba, mamba or conda. To get micromamba, which is one file, run:

    sudo apt-get install curl bzip2 ca-certificates
    mkdir -p ~/.local
    curl -L $micromamba_download | tar -xj -C ~/.local bin/micromamba

Then run this again. scripts/play, and scripts/test without --all, do not need it."
  exit 1
}

# need_conda NAME PACKAGE...: tools that Debian 12 lacks come from conda-forge. Sets $tools to their folder.
need_conda() {
  tools=$cache/$1
  shift
  [[ $(cat "$tools/.packages" 2>/dev/null) == "$*" ]] && return
  find_conda
  say "Installing from conda-forge into $tools: $*"
  rm -rf "$tools"
  "$conda" create -y -q -p "$tools" --override-channels -c conda-forge "$@" >&2 || return
  echo "$*" >"$tools/.packages"
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || { say "$output"; return 1; }
}

# build PRESET "TARGET..." [CMAKE OPTION...]
build() {
  local preset=$1 targets
  read -ra targets <<<"$2"
  shift 2
  if (($#)) || [[ ! -f $root/build/$preset/build.ninja ]]; then
    quietly cmake -S "$root" --preset "$preset" "$@"
  fi
  cmake --build "$root/build/$preset" --target "${targets[@]}" --parallel "$cores" >&2 </dev/null
}

need_emscripten() { need_conda emscripten emscripten=3.1.58; } # Debian's own is too old for C++20.

need_python_tools() {
  need_conda python python=3.12 gymnasium numpy nanobind scikit-build-core pip pytest ruff mypy moviepy pygame \
    stable-baselines3 pytorch-cpu ray-core py-opencv ipython websockets actionlint
}

# Builds the package on the release build's engine, and installs it among those tools.
need_python_package() {
  need_python_tools
  quietly build release "wakka_api wakka_net"
  say "Building the Python package."
  quietly "$tools/bin/python" -m pip install --no-index --no-deps --no-build-isolation -Cbuild-dir=build/python \
    -Ccmake.define.CMAKE_EXPORT_COMPILE_COMMANDS=ON -Ccmake.define.WAKKA_STRICT=ON \
    -Ccmake.define.WAKKA_BUILT="$root/build/release" "$root"
}

need_node_tools() {
  command -v npm >/dev/null || need_packages nodejs npm
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] || quietly npm ci --prefix "$root"
}
