# Shared by the scripts in this folder. It moves to the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=${XDG_CACHE_HOME:-$HOME/.cache}/number-baseball-ci
scratch=$(mktemp -d)
server=
mkdir -p "$tools"
trap 'stop_server; rm -rf "$scratch"' EXIT

fail() { echo "$1" >&2; exit 1; }

need_packages() {
  dpkg-query --status "$@" >/dev/null 2>&1 && return
  apt-get update --quiet
  DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends "$@"
}

# Puts the programs of tests/clients/requirements.txt on the PATH.
need_python_tools() {
  [[ -x $tools/python/bin/pip ]] || python3 -m venv "$tools/python"
  "$tools/python/bin/pip" install --quiet --disable-pip-version-check --requirement tests/clients/requirements.txt
  export PATH="$tools/python/bin:$PATH"
}

# Builds target/debug/number-baseball as the tests do. `cargo build` would give the dependencies
# other features, and so compile everything a second time.
need_debug_binary() { cargo test --quiet --locked --test api --no-run; }

# Runs a command that serves, and sets $url from its ready line.
start_server() {
  : >"$scratch/ready"
  "$@" >"$scratch/ready" &
  server=$!
  for _ in $(seq 600); do
    url=$(sed -n 's/^listening on http:.*:/http:\/\/127.0.0.1:/p' "$scratch/ready")
    [[ -z $url ]] || return 0
    sleep 0.1
  done
  fail "no ready line from: $*"
}

stop_server() {
  [[ -z $server ]] || { kill "$server"; wait "$server"; } || true
  server=
}

play_a_game() {
  local game result assets
  game=$(curl -fsS -o /dev/null -w '%header{location}' -d '{"secret":"280"}' "$url/games")
  for guess in 134 238 820 028 280; do
    result=$(curl -fsS -d "{\"guess\":\"$guess\"}" "$url$game/guesses")
  done
  [[ $result == '{"ball":0,"strike":3,"attempt":5,"solved":true}' ]] || fail "the game ended with $result"
  assets=$(curl -fsS "$url/" "$url/docs" | grep -o 'assets/[^"]*')
  for path in openapi.yaml $assets; do
    curl -fsS -o /dev/null "$url/$path"
  done
  echo "played a game to a win at $url"
}
