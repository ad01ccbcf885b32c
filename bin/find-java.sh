# Sourced by the project's scripts: exports JAVA_HOME for a JDK 25 or newer, or says how to get one and exits.
# It starts no process on the usual paths, since every ./wayload command waits for it.

is_jdk_25() {
  local line
  [[ -x $1/bin/javac && -r $1/release ]] || return 1
  while IFS= read -r line; do
    [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]] && { ((BASH_REMATCH[1] >= 25)); return; }
  done <"$1/release"
  return 1
}

find_jdk() {
  local home
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/jdk* \
    {,"${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    is_jdk_25 "$home" && export JAVA_HOME=$home && return
  done
  home=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p') || true
  is_jdk_25 "$home" && export JAVA_HOME=$home
}

if ! find_jdk; then
  echo "Wayload needs a JDK 25 or newer, and found none. Install one (from https://adoptium.net, or with" >&2
  echo "'sdk install java 25-tem' or 'brew install openjdk@25'), or point JAVA_HOME at the one you have." >&2
  exit 2
fi
