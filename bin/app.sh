# Sourced by ./wayload: how the command is built into .build/, and the options that Java runs it with.

app=$root/.build/app
sources=("$root"/{pom.xml,bin/app.sh} "$root"/{core,server,clickhouse,elasticsearch,arrow,orc,cli,samples}/{pom.xml,src/main})

java_options=(
  -cp "$app/jars/*" -Dwayload.late.jars="$app/late"
  --enable-native-access=ALL-UNNAMED
  # Arrow and ORC's codecs reach memory directly.
  --add-opens=java.base/java.nio=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow
  -Djava.library.path="$app/native" -Dorg.sqlite.lib.path="$app/native"
  -Darrow.cdata.library.path="$app/native" -Dorg.xerial.snappy.lib.path="$app/native"
  -XX:-UsePerfData -Xlog:disable
  # Rows that outlive one collection stay until they are written, so they are moved once.
  -XX:+UseParallelGC -XX:+AlwaysTenure -XX:SurvivorRatio=32
  # The compiler shares the cores with the load. Inlining less cuts its work to a quarter.
  -XX:FreqInlineSize=50 -XX:InlineSmallCode=500
)
if [[ $OSTYPE == linux* ]]; then
  java_options+=(-XX:+UseTransparentHugePages)
  # Java decodes file names by the locale, and no result may depend on that.
  export LC_ALL=C.UTF-8
fi

# The stamp holds the JDK and the folder that the build is for, and is as old as the sources it saw.
is_built() {
  local built_for
  [[ -f $app/stamp ]] && IFS= read -r built_for <"$app/stamp" && [[ $built_for == "$JAVA_HOME $root" ]] &&
    [[ ! $JAVA_HOME/release -nt $app/stamp && -z $(find "${sources[@]}" -newer "$app/stamp" -print -quit) ]]
}

build() {
  local lock=$root/.build/lock log=$root/.build/log owner
  mkdir -p "$root/.build"
  # A symbolic link is made in one step, and names the process that holds it.
  until ln -s $$ "$lock" 2>/dev/null; do
    [[ -w $root/.build ]] || { echo "Wayload needs building, but cannot write to $root/.build." >&2 && exit 1; }
    owner=$(readlink "$lock") && ! kill -0 "$owner" 2>/dev/null && rm -f "$lock"
    sleep 0.2
  done
  trap 'rm -f "$root/.build/lock"' EXIT
  if ! is_built; then
    echo "Building Wayload; this happens on first use and after a change to its source." >&2
    if ! build_app >"$log" 2>&1 </dev/null; then
      tail -n 30 "$log" >&2
      echo "The build failed. Its whole output is in $log." >&2
      exit 1
    fi
  fi
  rm -f "$lock"
  trap - EXIT
}

# The demo's load is the training run for the cache of loaded classes and method profiles.
build_app() {
  local java=$JAVA_HOME/bin/java cache=(-Xmx1g -XX:AOTConfiguration="$app/training.aot")
  rm -rf "$app" "$root"/{core,server,clickhouse,elasticsearch,arrow,orc,cli,samples}/target/launcher && mkdir -p "$app" &&
    echo "$JAVA_HOME $root" >"$app/stamp.new" &&
    (cd "$root" && ./mvnw -B -q -pl cli -am -Plauncher -Dquick -Dmaven.test.skip -Dbuild.folder=target/launcher \
      -Dlauncher.jars="$app/jars" package) &&
    "$java" -cp "$app/jars/*" dev.wayload.cli.JarTuning "$app/jars" "$app/native" "$app/late" &&
    "$java" "${java_options[@]}" "${cache[@]}" -XX:AOTMode=record dev.wayload.cli.Training "$app/training" &&
    "$java" "${java_options[@]}" "${cache[@]}" -XX:AOTMode=create -XX:AOTCache="$app/wayload.aot" &&
    rm -rf "$app/training" "$app/training.aot" &&
    mv "$app/stamp.new" "$app/stamp"
}
