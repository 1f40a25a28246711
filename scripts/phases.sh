# shellcheck shell=bash disable=SC2154
# Runs the phases of a long job side by side, and times each. Source it after common.sh.

phase_logs=$root/build/phases
phase_names=()
phase_groups=()

begin_phases() {
  rm -rf "$phase_logs"
  mkdir -p "$phase_logs"
  trap 'kill -- "${phase_groups[@]}" 2>/dev/null || true' EXIT
}

# timed NAME COMMAND...: its log, its times and at last its status go to files.
timed() (
  local name=$phase_logs/$1
  shift
  set +em
  TIMEFORMAT="$SECONDS %0R %0U %0S"
  { time { (set -e; "$@") &>"$name.log"; }; } 2>"$name.time"
  echo $? >"$name.ending"
  mv "$name".{ending,status}
)

# phase_in_front NAME COMMAND...: for one that may ask for a password.
phase_in_front() {
  say "Running the phase $1."
  phase_names+=("$1")
  timed "$@"
}

# phase NAME "EARLIER PHASE..." COMMAND...: starts it in the background, once those have ended.
phase() {
  local other
  set -m
  (
    for other in $2; do
      until [[ -f $phase_logs/$other.status ]]; do sleep 0.5; done
    done
    timed "$1" "${@:3}"
  ) </dev/null &
  set +m
  phase_names+=("$1")
  phase_groups+=("-$!")
}

# For work that can wait while tests that play in real time want the processor.
gently() {
  renice 10 "$BASHPID" >/dev/null
  "$@"
}

# Says how each phase went as it ends, and at last how long each took. Fails if any did.
finish_phases() {
  local waiting=("${phase_names[@]}") failed=() at name began wall user system total=0
  say "The phases write their logs in $phase_logs."
  while ((${#waiting[@]})); do
    sleep 1
    for at in "${!waiting[@]}"; do
      name=${waiting[at]}
      [[ -f $phase_logs/$name.status ]] || continue
      unset 'waiting[at]'
      if [[ $(<"$phase_logs/$name.status") == 0 ]]; then
        echo "== $name passed"
        grep -E 'tests passed|\[  PASSED  \]|[0-9]+ passed|\(Skipped\)|^ℹ (pass|fail|skipped)' "$phase_logs/$name.log" || true
      else
        echo "== $name FAILED"
        grep -Ev '^ +Start +[0-9]+: |Test +#[0-9]+: .* Passed ' "$phase_logs/$name.log" || true
        failed+=("$name")
      fi
    done
  done
  printf '\n%-16s %8s %8s %8s\n' "In seconds" began took CPU
  for name in "${phase_names[@]}"; do
    read -r began wall user system <"$phase_logs/$name.time"
    printf '%-16s %8d %8d %8d\n' "$name" "$began" "$wall" $((user + system))
    total=$((total + user + system))
  done
  printf '%-16s %8s %8d %8d\n' all "" "$SECONDS" "$total"
  ((${#failed[@]} == 0)) || { say "Failed: ${failed[*]}"; return 1; }
}
