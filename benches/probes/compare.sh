#!/usr/bin/env bash
# Measures Hoppski beside a stock macroquad loop, turn about, and prints one JSON line for each run.
# Usage: bash benches/probes/compare.sh [ROUNDS]     Needs what .ci/run installs, and the wasm target.
set -euo pipefail
cd "$(dirname "$0")/../.."
probes=$PWD/benches/probes
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")

bash "$probes/baseline/build.sh" "$target/baseline"
cargo build --quiet --release
cargo web >/dev/null

cd tests/played
for _ in $(seq "${1:-3}"); do
  echo "native  baseline $(python3 "$probes/native.py" "$target/baseline/baseline")"
  echo "native  hoppski  $(python3 "$probes/native.py" "$target/release/hoppski")"
  echo "native  a moving lane $(python3 "$probes/native.py" "$target/release/hoppski" --lane 4)"
  echo "browser baseline $(node "$probes/web.mjs" "$target/baseline/web")"
  echo "browser hoppski  $(node "$probes/web.mjs" "$target/web")"
done
