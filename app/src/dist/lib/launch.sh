# shellcheck shell=sh
# How the launchers find Java and start the jar.

fail() {
  echo "battleship: $1" >&2
  exit 1
}

# Sets java, and jdk where it can tell the installation that it belongs to.
find_java() {
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which holds no Java. Point it at a JDK, version 17 or later, or unset it."
  else
    java=$(command -v java) || fail "Java was not found. Install a JDK, version 17 or later, or set JAVA_HOME."
  fi
  # It is run by the name that it was found by: mise and snap link it to a program that goes by that name.
  jdk=$(readlink -f "$java" 2>/dev/null || echo "$java")
  jdk=${jdk%/bin/java}
  java_version=
  release=
  if [ -r "$jdk/release" ]; then
    while IFS='="' read -r key _ value _; do
      release="$release $value"
      if [ "$key" = JAVA_VERSION ]; then java_version=$value; fi
    done <"$jdk/release"
  else
    jdk=
  fi
  case $java_version in
    1.* | 9* | 1[0-6]*) fail "$java is version $java_version. Battleship needs a JDK of version 17 or later." ;;
  esac
}

# launch JAR CACHE-FOLDER ARGUMENT...
launch() {
  jar=$1
  cache=$2
  shift 2

  # Java reads arguments and file names in the locale's encoding. That is ASCII for C, and wherever any part of the
  # locale is not installed, which locale complains of. The screens keep the language that was asked for.
  asked=${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}
  case $(locale charmap 2>&1) in
    *locale:* | *ANSI_X3.4* | *ASCII*) export LC_ALL=C.UTF-8 ;;
  esac

  # A class-data archive halves the time to the first prompt. It suits one jar and one JDK only.
  build=$(echo "$jdk$release" | cksum)
  archive=$cache/$java_version-${build%% *}.jsa
  # shellcheck disable=SC3013 # Every sh has -nt, and POSIX has it since 2024.
  if [ -n "$jdk" ] && ! [ "$archive" -nt "$jar" ] && mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ]; then
    # In two steps, because an archive that is made at a program's exit leaves out classes as old as picocli's.
    {
      "$java" -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$archive.$$.list" -cp "$jar" battleship.app.WarmUp "$cache/warm-up.$$" &&
        "$java" -Xshare:dump -XX:SharedClassListFile="$archive.$$.list" -XX:SharedArchiveFile="$archive.$$" -cp "$jar"
    } </dev/null >/dev/null 2>&1 || true
    # An empty archive is ignored, and keeps a JDK that cannot make one from trying at every start.
    touch "$archive.$$" && mv -f "$archive.$$" "$archive"
    rm -rf "$cache/warm-up.$$" "$archive.$$.list"
  fi
  # The serial collector starts soonest, but a server needs shorter pauses.
  collector=-XX:+UseSerialGC
  compiler=
  case ${1:-} in
    serve) collector=-XX:+UseG1GC ;;
    # Compiling code that runs only at the start delays the first prompt. The solver's loops pass any threshold at once.
    '' | play | solo | daily | games) compiler=-XX:CompileThresholdScaling=5 ;;
    # Optimising all that reads and writes many logs would take longer than counting them.
    odds) compiler='-XX:CompileThresholdScaling=5 -XX:Tier4InvocationThreshold=100000 -XX:Tier4CompileThreshold=200000 -XX:Tier4BackEdgeThreshold=1000000' ;;
  esac
  # Java would warn on standard output of an archive that does not suit its options.
  quiet=-Xlog:disable
  # The user's own choices come first. A file of options may hold any.
  # shellcheck disable=SC2086 # Each holds several options.
  for option in ${JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}; do
    case $option in
      *-XX:+Use*GC | *-XX:+Use*GC[\"\']) collector= ;;
      *-Xlog* | *-verbose* | *-XX:+PrintGC*) quiet= ;;
      @* | -XX:VMOptionsFile=* | -XX:Flags=*) collector='' quiet='' ;;
    esac
  done
  # shellcheck disable=SC2086 # JAVA_OPTS holds several options.
  set -- ${JAVA_OPTS:-} -jar "$jar" "$@"
  if [ -s "$archive" ]; then set -- -XX:SharedArchiveFile="$archive" ${quiet:+"$quiet"} "$@"; fi

  # shellcheck disable=SC2086 # The compiler may have several options.
  exec "$java" ${collector:+"$collector"} $compiler -XX:-UsePerfData -Dbattleship.locale="$asked" "$@"
}
