# shellcheck shell=bash
# Sourced by run, test and .ci/run: installs what is missing, and builds a preset.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

system=$(sed -n 's/^\(ID\|VERSION_ID\)=//p' /etc/os-release 2>/dev/null | tr -d '"' | sort -r | xargs) || true

server_packages=(g++ cmake ninja-build ccache pkgconf libfmt-dev libsqlite3-dev libsodium-dev
  libtomlplusplus-dev libcli11-dev libutf8proc-dev libssl-dev zlib1g-dev libcrypt-dev
  liblua5.4-dev libssh-dev)
if [[ $system == "debian 12" ]]; then
  server_packages+=(libboost1.81-dev libboost-json1.81-dev)
else
  server_packages+=(libboost-dev libboost-json-dev)
fi
# Other builds of Node.js bring their own npm, and conflict with Debian's.
command -v npm >/dev/null || server_packages+=(nodejs npm)
# shellcheck disable=SC2034  # Used by the scripts that source this one.
test_packages=(mold libgtest-dev libgmock-dev librapidcheck-dev openssl tintin++
  chromium lua5.1 dosbox neovim openssh-client putty-tools tf5 inetutils-telnet)

# Runs a command of apt's, again and again while another program holds a lock that it needs.
# DPkg::Lock::Timeout would wait for dpkg's lock, but not for those of the lists and the downloads.
when_apt_is_free() {
  local errors holder said=
  until { errors=$("$@" 2>&1 >&3); } 3>&2; do
    if ! holder=$(grep -m1 -o 'Could not get lock.*' <<<"$errors"); then
      echo "$errors" >&2
      return 1
    fi
    [[ $said ]] || echo "Waiting for another program to finish with apt. $holder" >&2
    said=yes
    sleep 1
  done
  [[ -z $errors ]] || echo "$errors" >&2
}

install_packages() {
  local package missing=() as_root=()
  if [[ $system != debian* ]]; then
    [[ -d $root/build ]] || echo "Mudlark needs your system's equivalents of: $*" >&2
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  local apt=("${as_root[@]}" env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get -qq)
  when_apt_is_free "${apt[@]}" update
  when_apt_is_free "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
}

# Progress goes to standard error, so that the program's results can be piped.
build() (
  cd "$root" || exit
  [[ -f build/$1/build.ninja ]] || cmake --preset "$1" >&2
  cmake --build --preset "$1" --parallel "$(nproc)" >&2
)
