#!/usr/bin/env bash
# Usage: shared_checks.sh CLI CACHE PYTHON_WITH_TENSORFLOW PYTHON_FOR_GROWTH
set -euo pipefail
cli=$1 cache=$2 tensorflow=$3 growth=$4
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
shared=$root/../shared
export NO_GCE_CHECK=true TF_CPP_MIN_LOG_LEVEL=3 CUDA_VISIBLE_DEVICES=''

# Prints the folder that PYTHON MAKER has written, given these further arguments. It is made once for each maker.
made_by() {
  local folder
  folder=$cache/$2-$(sha256sum <"$shared/bin/$2" | cut -c1-12)
  if [ ! -e "$folder.complete" ]; then
    rm -rf "$folder"
    "$1" "$shared/bin/$2" "$folder" "${@:3}" >&2 || return
    touch "$folder.complete"
  fi
  echo "$folder"
}

with_tensorflow() {
  local models
  models=$(made_by "$tensorflow" make-trial-models)
  "$tensorflow" "$shared/bin/check-jobs" "$cli" "$models"
  "$tensorflow" "$shared/bin/check-keras" "$cli" "$shared/zoo"
  "$tensorflow" "$shared/bin/check-graphs" "$cli" shapes "$shared"/corpus/{healthy,public}
  "$tensorflow" "$shared/bin/check-graphs" "$cli" convert "$shared"/corpus/{healthy,public}
}

without_tensorflow() {
  "$shared/bin/check-corpus" "$cli" --except "$root/tests/corpus-exceptions.txt"
  "$shared/bin/check-corpus" "$cli" --corpus "$shared/new-cases" --except "$root/tests/corpus-exceptions.txt"
  "$shared/bin/check-everyday" "$cli"
  "$shared/bin/check-logs" "$cli" "$shared/logs"
}

check_growth() {
  local models names
  # With no arguments it lists its workloads, after its usage.
  mapfile -t names < <("$growth" "$shared/bin/make-growth" 2>&1 | grep -xE '[a-z0-9-]+')
  models=$(made_by "$growth" make-growth "${names[@]}")
  "$shared/bin/check-growth" "$cli" "$models"
}

log=$(mktemp)
trap 'cat "$log"; rm "$log"' EXIT
with_tensorflow >"$log" 2>&1 &
judged=$!
without_tensorflow &
status=0
wait $! || status=1
wait $judged || status=1
# Alone, since work on another core adds to the processor time that it compares.
check_growth &
wait $! || status=1
exit $status
