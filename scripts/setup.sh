# shellcheck shell=bash
# Sourced from the repository's root by scripts/dev, scripts/test and .ci/run.
# Each need_* function gets what is missing and says so, or prints the command that will.

TOOLS="$PWD/.tools"
export PATH="$TOOLS/node/bin:$TOOLS/pnpm/node_modules/.bin:$TOOLS/redis/bin:$PATH:$TOOLS/postgres/bin"

say() { printf 'windowseat: %s\n' "$1" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
on_mac() { [ "$(uname)" = Darwin ]; }

# ask_for WHAT COMMAND
ask_for() {
  say "$1 Run this, then try again:"
  printf '\n  %s\n\n' "$2" >&2
  return 1
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output" >&2
  return 1
}

# from_conda FOLDER PACKAGE
from_conda() {
  has micromamba || return 1
  say "Installing $2 from conda-forge into .tools/$1"
  rm -rf "${TOOLS:?}/$1"
  quietly micromamba create --yes --prefix "$TOOLS/$1" --override-channels --channel conda-forge "$2" && hash -r
}

# from_system DEBIAN_PACKAGE...
from_system() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive) install="sudo apt-get update && sudo apt-get install -y"
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  if has apt-get && { [ "$(id -u)" = 0 ] || { has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; }; }; then
    say "Installing with apt: $*"
    # One stale source fails the update, yet the packages may well install.
    quietly "${as_root[@]}" apt-get update || true
    quietly "${as_root[@]}" apt-get install --yes --no-install-recommends "$@" && return
  fi
  local names="$*"
  if ! has apt-get; then
    names=${names/redis-server/redis}
    if on_mac; then install="brew install"; elif has pacman; then install="sudo pacman -S"; else install="sudo dnf install -y"; fi
  fi
  ask_for "Missing: $names." "$install $names"
}

node_is_recent() {
  has node && node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 22 || (major === 22 && minor >= 18) ? 0 : 1)'
}

need_node() {
  if [[ "$(uname)" =~ ^(MINGW|MSYS|CYGWIN) ]]; then
    ask_for "On Windows, Windowseat runs inside WSL 2." "wsl --install"
    return
  fi
  node_is_recent && return
  from_conda node nodejs=24 && node_is_recent && return
  local command='curl -fsSL https://raw.githubusercontent.com/nvm-sh/nvm/v0.40.3/install.sh | bash && . ~/.nvm/nvm.sh && nvm install 24'
  if on_mac; then command="brew install node"; fi
  ask_for "Node 22.18 or later is needed, and this machine has $(node --version 2>/dev/null || echo none)." "$command"
}

need_pnpm() {
  [[ "$(pnpm --version 2>/dev/null)" == 12.* ]] && return
  say "Installing pnpm 12 into .tools/pnpm"
  quietly npm install --prefix "$TOOLS/pnpm" --no-audit --no-fund pnpm@12 && hash -r && return
  ask_for "pnpm 12 could not be installed." "npm install --global pnpm@12"
}

has_chromium() {
  local name path
  [ -n "${WINDOWSEAT_CHROMIUM:-}" ] && return
  for name in chromium chromium-browser google-chrome-stable google-chrome \
    {,"$HOME"}/Applications/{"Google Chrome.app/Contents/MacOS/Google Chrome",Chromium.app/Contents/MacOS/Chromium}; do
    # A snap, or Ubuntu's stand-in that starts one, cannot run in the jail.
    path=$(command -v "$name") && [[ "$path" != /snap/* ]] && ! head -c 2000 "$path" | grep -qa /snap/bin && return
  done
  return 1
}

need_chromium() {
  has_chromium && return
  if on_mac; then
    ask_for "Chrome is not installed." "brew install --cask google-chrome"
  elif grep -qsi '^ID.*ubuntu' /etc/os-release; then
    ask_for "Chrome is not installed, and Ubuntu's Chromium is a snap, which cannot run in the jail." \
      "curl -fLo /tmp/chrome.deb https://dl.google.com/linux/direct/google-chrome-stable_current_$(dpkg --print-architecture).deb && sudo apt-get install -y /tmp/chrome.deb"
  else
    from_system chromium
  fi
}

# Without these, pages in Chinese, Japanese or Korean, and emoji, are drawn as empty boxes.
need_fonts() {
  has apt-get || return 0
  [ -n "$(fc-list :lang=ja 2>/dev/null)" ] && [ -n "$(fc-list :charset=1f35c 2>/dev/null)" ] && return
  from_system fontconfig fonts-liberation fonts-noto-cjk fonts-noto-color-emoji
}

need_jail() {
  local missing=()
  on_mac && return
  has bwrap || missing+=(bubblewrap)
  # The jail sees only the system's programs.
  [ -x /usr/bin/socat ] || missing+=(socat)
  [ ${#missing[@]} = 0 ] || from_system "${missing[@]}"
}

# The tests compare the proxy variables with curl, and make certificates with openssl.
need_network_tools() {
  { has curl && has openssl; } || from_system curl openssl
}

# conda-forge first: Debian's package would also start a service.
need_redis() {
  has redis-server || from_conda redis redis-server || from_system redis-server
}

# Debian keeps the server's programs off the PATH. conda-forge first, as for Redis.
has_postgres() {
  local folder
  for folder in /usr/lib/postgresql/*/bin; do
    has initdb || [ ! -x "$folder/initdb" ] || PATH="$PATH:$folder"
  done
  has initdb
}

need_postgres() {
  has_postgres || from_conda postgres postgresql || { from_system postgresql && has_postgres; }
}

# The applications in bench/apps install themselves into .tools, except for what WordPress runs on.
# MariaDB's core packages hold its programs, and start no service.
need_applications() {
  { has mariadb-install-db && php -r 'exit(array_diff(["mysqli", "dom", "mbstring", "gd"], get_loaded_extensions()) ? 1 : 0);'; } 2>/dev/null ||
    from_system mariadb-server-core mariadb-client-core php-cli php-mysql php-xml php-mbstring php-gd || return
  has micromamba || ask_for "micromamba is not installed." '"${SHELL}" <(curl -L micro.mamba.pm/install.sh)'
}

need_python() {
  [ -x "$TOOLS/python/bin/python" ] && return
  has micromamba || ask_for "micromamba is not installed." '"${SHELL}" <(curl -L micro.mamba.pm/install.sh)' || return
  say "Installing Python and LangGraph from conda-forge into .tools/python"
  quietly micromamba create --yes --prefix "$TOOLS/python" --file examples/bistro/python/environment.yml
}

build() {
  [ -d node_modules ] || say "Installing the dependencies"
  # The only script is "prepare", which would build a second time.
  quietly pnpm install --frozen-lockfile --ignore-scripts
  say "Building"
  quietly pnpm build
}
