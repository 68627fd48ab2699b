package battleship.benchmarks.server;

import battleship.testbed.ServerProcess;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The builds to measure. */
final class Jars {
    private Jars() {}

    /** Those in the system property jars, which is written like a class path, or else this checkout's. */
    static List<Path> chosen() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("jars", "app/target/battleship.jar"))
                .map(Path::of)
                .toList();
    }

    /** The server uses the compilers that this JVM does: both in a benchmark, and only the quick one in a test. */
    static ServerProcess serve(Path jar, Object database) throws IOException {
        return new ServerProcess(
                List.of("-XX:TieredStopAtLevel=" + Integer.getInteger("compiler", 4), "-jar", jar.toString(), "serve"),
                "--no-address-limits",
                "--db",
                database.toString());
    }
}
