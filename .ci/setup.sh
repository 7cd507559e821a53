# shellcheck shell=bash
# What `run`, `tests/run` and `.ci/run` share: installing system packages and building.
# All output goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each need is `PROBE=DEBIAN_PACKAGE`. A probe is a command, `lib:` and a pkg-config module,
# `jdk:` and a file of the JDK, `jar:` and a file in /usr/share/java, or `mvn:` and a folder of
# Debian's Maven repository.
build_needs=(cc=gcc cmake=cmake ninja=ninja-build pkg-config=pkg-config
  lib:glib-2.0=libglib2.0-dev lib:z3=libz3-dev lib:mpfr=libmpfr-dev lib:libpcre2-8=libpcre2-dev
  lib:jansson=libjansson-dev lib:libzip=libzip-dev)
# shellcheck disable=SC2034 # for the scripts that source this one
test_needs=("${build_needs[@]}" lib:cmocka=libcmocka-dev python3=python3
  javac=openjdk-17-jdk-headless chromium=chromium nvim=neovim dpkg-shlibdeps=dpkg-dev file=file
  jdk:lib/src.zip=openjdk-17-source cvc5=cvc5 jar:lombok.jar=liblombok-java mvn=maven
  mvn:org/apache/maven/plugins/maven-compiler-plugin=libmaven-compiler-plugin-java
  mvn:org/apache/maven/plugins/maven-dependency-plugin=libmaven-dependency-plugin-java
  mvn:org/apache/maven/plugins/maven-resources-plugin=libmaven-resources-plugin-java
  mvn:junit/junit/4.x=junit4 mvn:org/junit/junit-bom=junit5)

is_present() {
  case $1 in
  lib:*) pkg-config --exists "${1#lib:}" 2>/dev/null ;;
  jdk:*) [[ -f $(dirname "$(readlink -f "$(command -v javac)")")/../${1#jdk:} ]] ;;
  jar:*) [[ -f /usr/share/java/${1#jar:} ]] ;;
  mvn:*) [[ -d /usr/share/maven-repo/${1#mvn:} ]] ;;
  *) command -v "$1" >/dev/null ;;
  esac
}

# install_missing NEED...
install_missing() {
  local need missing=() as_root=()
  for need in "$@"; do
    is_present "${need%=*}" || missing+=("${need#*=}")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  if ! is_present apt-get || ! is_present "${as_root[0]:-env}"; then
    echo "Install these packages (given by their Debian names) and try again: ${missing[*]}"
    exit 2
  fi
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null
} >&2

# with_jdk_25 COMMAND...: runs the command with that JDK on the PATH. It is the one that JDK_25_HOME
# names, or else conda-forge's, which is installed in `build-jdk-25`.
with_jdk_25() {
  local home=${JDK_25_HOME:-$root/build-jdk-25/lib/jvm}
  [[ -n ${JDK_25_HOME:-} || -x $home/bin/javac ]] ||
    micromamba create --yes --quiet --prefix "$root/build-jdk-25" -c conda-forge openjdk=25 >&2
  JAVA_HOME=$home PATH=$home/bin:$PATH "$@"
}

# build FOLDER TARGET [CMAKE_OPTION...]: configures FOLDER, below the top folder, and builds TARGET.
# A new folder is optimised and tolerates warnings, unless the options say otherwise.
build() {
  local folder=$root/$1 target=$2 first=()
  shift 2
  mkdir -p "$folder"
  (
    flock 9 # two commands may start at once
    [[ -f $folder/build.ninja ]] ||
      first=(-G Ninja -DCMAKE_BUILD_TYPE=Release -DSURETY_WERROR=OFF -DBUILD_TESTING=OFF)
    cmake -S "$root" -B "$folder" --log-level=WARNING "${first[@]}" "$@"
    cmake --build "$folder" --target "$target"
  ) 9>"$folder/lock"
} >&2

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
  ctest --test-dir "$root/$1" --output-on-failure --no-tests=error --timeout 900 \
    --parallel "$(nproc)" "${@:2}"
}
