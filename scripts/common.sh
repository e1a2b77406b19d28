# shellcheck shell=bash disable=SC2034
# What the scripts here and .ci/run share: installing packages, and building.
# Nothing here reads standard input or writes to standard output, but for what a function is to print.
# What scripts/run uses must also work on macOS, which has bash 3.2 and none of GNU's tools.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
mkdir -p "$root/build"
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# A need is PACKAGE, or PACKAGE:COMMAND if that command will do wherever it came from.
build_needs=(gcc:cc libc6-dev cmake:cmake ninja-build:ninja libyaml-dev libjansson-dev uthash-dev)
test_needs=(libcunit1-dev python3:python3)
test_tools=(llvm-22:llvm-mc-22 llvm-19:llvm-mc-19 llvm-22-dev clang-22:clang-22 graphviz:dot chromium:chromium
    qemu-system-arm:qemu-system-arm lld:ld.lld
    qemu-user:qemu-aarch64 gcc-x86-64-linux-gnu:x86_64-linux-gnu-gcc
    gcc-aarch64-linux-gnu:aarch64-linux-gnu-gcc libc6-dev-arm64-cross
    gcc-riscv64-linux-gnu:riscv64-linux-gnu-gcc libc6-dev-riscv64-cross
    g++:g++ g++-x86-64-linux-gnu:x86_64-linux-gnu-g++ g++-aarch64-linux-gnu:aarch64-linux-gnu-g++
    g++-riscv64-linux-gnu:riscv64-linux-gnu-g++)
lint_needs=(git:git g++ llvm-22-dev clang-format-22 clang-tidy-22 mypy shellcheck:shellcheck)
install_test_needs=(git:git dpkg-dev file:file pkgconf:pkg-config man-db:man zsh:zsh)

say() {
    echo "${0##*/}: $*" >&2
}

# Prints the package of each need that is not met.
missing() {
    local need installed
    # shellcheck disable=SC2016
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${@%:*}" 2>/dev/null) || true
    for need; do
        if [[ $need == *:* ]] && command -v "${need#*:}" >/dev/null; then
            continue
        fi
        grep -qxF "installed ${need%:*}" <<<"$installed" || echo "${need%:*}"
    done
}

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@")
    if ((EUID != 0)); then
        command=(sudo "${command[@]}")
    fi
    "${command[@]}" </dev/null >&2
}

# One unreachable source fails the update, though the others may have all that we need.
update_once() {
    [[ ${updated-} ]] && return
    apt_get -o APT::Update::Error-Mode=any update && updated=fully || updated=partly
}

# Installs the needs that are not met. Without apt, CMake will say what it cannot find.
require() {
    command -v apt-get >/dev/null || return 0
    local packages
    mapfile -t packages < <(missing "$@")
    ((${#packages[@]})) || return 0
    say "installing ${packages[*]}"
    update_once
    apt_get install -y --no-install-recommends "${packages[@]}" && return
    say "as root, run: apt-get install ${packages[*]}"
    return 1
}

is_offered() {
    [[ $(LC_ALL=C apt-cache policy "$1") == *"Candidate: "[0-9]* ]]
}

# The same for what we can do without. Packages that the distribution lacks are noted in a file,
# so that later runs do not ask for a password just to look for them again.
wish_for() {
    command -v apt-get >/dev/null || return 0
    local package offered=() lacking=$root/build/lacking-packages
    for package in $(missing "$@"); do
        grep -qsxF "$package" "$lacking" && continue
        update_once
        if is_offered "$package"; then
            offered+=("$package")
        else
            say "apt offers no package $package; going on without it"
            [[ $updated == partly ]] || echo "$package" >>"$lacking"
        fi
    done
    ((${#offered[@]} == 0)) || require "${offered[@]}" || say "going on without them"
}

# wish_for_first PACKAGE...: the same for the first of these that apt offers.
wish_for_first() {
    command -v apt-get >/dev/null || return 0
    local package lacking=$root/build/lacking-packages
    grep -qsxF "$*" "$lacking" && return
    update_once
    for package; do
        if is_offered "$package"; then
            require "$package" || say "going on without it"
            return
        fi
    done
    say "apt offers none of $*; going on without one"
    [[ $updated == partly ]] || echo "$*" >>"$lacking"
}

# conda_tool NAME VERSION: prints the command for a tool that Debian lacks. It comes from conda-forge
# if there is a micromamba, and else from the PATH.
conda_tool() {
    local prefix=$root/build/$1-$2
    if command -v micromamba >/dev/null && [[ ! -x $prefix/bin/$1 ]]; then
        micromamba create -q -y -p "$prefix" -c conda-forge "$1=$2" </dev/null >&2
    fi
    [[ -x $prefix/bin/$1 ]] && echo "$prefix/bin/$1" || echo "$1"
}

# configure FOLDER NAME=VALUE...: makes FOLDER a build folder with these settings, if it is not one.
configure() {
    local folder=$1 cache=$1/CMakeCache.txt setting
    shift
    # A cache is of no use once the checkout has moved, or if its first run failed.
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$cache" ||
        [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
        rm -f "$cache"
        cmake -G Ninja -S "$root" -B "$folder" "${@/#/-D}" </dev/null >&2
        return
    fi
    for setting; do
        if ! grep -qx "${setting%%=*}:[A-Z]*=${setting#*=}" "$cache"; then
            cmake -S "$root" -B "$folder" "${@/#/-D}" </dev/null >&2
            return
        fi
    done
}

# configure_both NAME=VALUE...: the optimised build, and the one that checks itself as it runs.
configure_both() {
    configure "$root/build" CMAKE_BUILD_TYPE=Release "$@"
    configure "$root/build/checked" CMAKE_BUILD_TYPE=Debug BBSCHED_SANITIZE=address,undefined "$@"
}

# build FOLDER [TARGET...]
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$cores" ${1:+--target "$@"} </dev/null >&2
}
