#!/usr/bin/env bash
# Usage: test-slurm.sh BUILD_DIR
# Grades the example class on a real one-node Slurm, requeues a running task, and compares the
# merged report with a local one. The cluster lives in a scratch folder and in a network namespace
# that has only loopback. It uses no cgroups.
set -euo pipefail

root=$(realpath "$(dirname "$0")/../..")
build=$(realpath "${1:?usage: $0 BUILD_DIR}")
gridjudge=$build/gridjudge

fail() {
  echo "test-slurm: $*" >&2
  exit 1
}

# Debian starts a package's daemons when it installs it, unless policy-rc.d forbids that.
install_slurm() (
  if [[ ! -e /usr/sbin/policy-rc.d ]]; then
    trap 'rm /usr/sbin/policy-rc.d' EXIT
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin /usr/sbin/policy-rc.d
  fi
  "$root/tools/scripts/install-packages.sh" slurmctld slurmd slurm-client munge iproute2 jq @grade
)

((EUID == 0)) || exec sudo "$0" "$build"
if [[ ${2:-} != --inside ]]; then
  install_slurm
  exec unshare --net --uts "$0" "$build" --inside
fi

scratch=$(mktemp -d)
daemons=()
stop() {
  local status=$? i
  if ((status != 0)); then tail -n 15 "$scratch"/*.log "$scratch"/*.shards/*.log >&2 || true; fi
  if ((${#daemons[@]} == 3)) && cluster_is_up; then
    scancel --partition=test || true
    for ((i = 0; i < 100; i++)); do queue_is_empty || sleep 0.2; done
  fi
  for ((i = ${#daemons[@]} - 1; i >= 0; i--)); do
    kill "${daemons[i]}" 2>/dev/null || true
    wait "${daemons[i]}" || true
  done
  rm -rf "$scratch"
}
trap stop EXIT

# await SECONDS WHAT COMMAND...
await() {
  local deadline=$((SECONDS + $1)) what=$2
  shift 2
  until "$@"; do
    ((SECONDS < deadline)) || fail "timed out waiting for $what"
    sleep 0.1
  done
}
cluster_is_up() { scontrol ping &>/dev/null; }
node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }
has_lines() { [[ -f $2 ]] && (($(wc -l <"$2") >= $1)); }
is_pending() { [[ $(squeue --noheader --jobs="$1" --format=%T) == PENDING ]]; }

start_cluster() {
  hostname localhost
  ip link set lo up
  # getaddrinfo() gives no IPv4 address while 127.0.0.1 is the only one.
  ip address add 127.0.0.2/8 dev lo
  chmod 755 .
  mkdir state spool no-cgroups
  export SLURM_CONF=$scratch/slurm.conf
  cat >slurm.conf <<EOF
ClusterName=gridjudge
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$scratch/munge.socket,cred_expire=5
SlurmUser=root
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=test Nodes=localhost Default=YES MaxTime=10
EOF
  # slurmd loads a cgroup plugin even when nothing uses it. This one does nothing by itself.
  printf 'CgroupPlugin=cgroup/v1\nCgroupMountpoint=%s\n' "$scratch/no-cgroups" >cgroup.conf

  mungekey --create --keyfile=munge.key
  munged --foreground --force --key-file="$scratch/munge.key" --socket="$scratch/munge.socket" \
    --pid-file="$scratch/munged.pid" --seed-file="$scratch/munge.seed" &>munged.log &
  daemons+=($!)
  await 20 munged test -S munge.socket
  slurmctld -D &>slurmctld.log &
  daemons+=($!)
  slurmd -D -N localhost &>slurmd.log &
  daemons+=($!)
  await 60 "the node" node_is_idle
  if ss --no-header --listening --tcp --numeric | awk '{print $4}' | grep -v '^127\.'; then
    fail "a daemon listens beyond loopback"
  fi
}

without_timings() {
  jq 'del(.created, .machine, .timing, .wall_seconds) |
      del(.submissions[]?.cases | .cpu_us, .wall_us, .memory_kib)' "$1"
}
require_same() {
  without_timings "$1" >expected.json
  without_timings "$2" | diff -u expected.json - || fail "$2 differs from the local report"
}

test_grade() {
  local call=(grade "$root/datasets/suites/3190" --programs "$root/datasets/example-class"
    --cache "$scratch/cache")
  local journal=grades.json.shards/shard-1.json.1-of-3.journal task
  "$gridjudge" "${call[@]}" --report local.json >local.log
  "$gridjudge" slurm --shards 3 --report grades.json -- "${call[@]}" | tee submitted.log
  task=$(sed -n '1s/^Submitted job \([0-9]*\):.*/\1_1/p' submitted.log)

  await 120 "task $task to make progress" has_lines 5 "$journal"
  scontrol requeuehold "$task" # Held, so that it cannot restart before the journal is copied.
  await 90 "task $task to be killed" is_pending "$task"
  [[ ! -e grades.json.shards/shard-1.json ]] || fail "task $task finished before it was killed"
  cp "$journal" before.journal
  scontrol release "$task"
  await 400 "the merge" queue_is_empty

  [[ $(scontrol show job "$task") == *Restarts=1* ]] || fail "task $task did not restart"
  # The lines hold times in microseconds, so a task that started over would not repeat them.
  cmp --bytes="$(wc -c <before.journal)" before.journal "$journal" || fail "task $task started over"
  require_same local.json grades.json
  echo "grade: task $task was killed after $(($(wc -l <before.journal) - 1)) of" \
    "$(($(wc -l <"$journal") - 1)) runs and resumed; all $(jq '.submissions | length' grades.json)" \
    "submissions have the local results"
}

test_run() {
  local status=0
  "$gridjudge" generate 17780 --out data --count 10000 >generate.log
  sed -i '7000s/.*/1001/' data/answers.txt
  "$gridjudge" run data --report local.json &>local.log || true
  "$gridjudge" slurm --shards 2 --wait --report "it's 100%a.json" --sbatch time=5 -- run data \
    >run.log || status=$?
  ((status == 1)) || fail "a wrong answer gave the exit code $status, not 1"
  require_same local.json "it's 100%a.json"
  echo "run: a wrong answer gives the local report and exit code"
}

cd "$scratch"
start_cluster
sinfo --version
test_grade
test_run
