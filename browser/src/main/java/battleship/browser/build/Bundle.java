package battleship.browser.build;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Joins and minifies the page with esbuild. It and the page's libraries come from the class path, so that building
 * needs no Node.js.
 */
public final class Bundle {
    private static final Pattern PACKAGED =
            Pattern.compile("META-INF/resources/(?:webjars|_static)/([^/]+)/[^/]+/(.+)");

    private Bundle() {}

    /** Takes the page's folder, a working folder that has the compiled game, and the folder to write to. */
    public static void main(String[] folders) throws IOException, InterruptedException {
        Path work = Path.of(folders[1]);
        copy(Path.of(folders[0]), work);
        Path libraries = work.resolve("node_modules");
        for (String jar : Pattern.compile(File.pathSeparator).split(System.getProperty("java.class.path"), 0)) {
            if (jar.endsWith(".jar")) {
                unpack(jar, libraries);
            }
        }
        List<String> command = List.of(
                esbuildIn(libraries),
                "main=main.js",
                "main=styles/main.css",
                "worker=worker/worker.js",
                "coach/page=coach/page.js",
                "coach/page=coach/page.css",
                "coach/worker=coach/worker.js",
                // The coach takes the page's parts from the script that is already running.
                "--external:*/main.js",
                "--bundle",
                "--minify",
                "--format=esm",
                "--target=es2022",
                "--charset=utf8",
                "--log-level=warning",
                "--outdir=" + folders[2]);
        System.exit(new ProcessBuilder(command)
                .directory(work.toFile())
                .inheritIO()
                .start()
                .waitFor());
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> all = Files.walk(from)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                write(Files.newInputStream(file), to.resolve(from.relativize(file)));
            }
        }
    }

    private static void unpack(String jar, Path libraries) throws IOException {
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry :
                    zip.stream().filter(each -> !each.isDirectory()).toList()) {
                Matcher name = PACKAGED.matcher(entry.getName());
                if (name.matches()) {
                    write(zip.getInputStream(entry), libraries.resolve(name.replaceFirst("$1/$2")));
                }
            }
        }
    }

    private static void write(InputStream content, Path file) throws IOException {
        try (content) {
            Files.createDirectories(file.getParent());
            Files.copy(content, file, REPLACE_EXISTING);
        }
    }

    private static String esbuildIn(Path libraries) throws IOException {
        try (Stream<Path> all = Files.walk(libraries)) {
            File program = all.map(Path::toFile)
                    .filter(file -> file.isFile() && file.getName().matches("esbuild(\\.exe)?"))
                    .findFirst()
                    .orElseThrow(() -> new IOException("There is no esbuild for this kind of machine."));
            program.setExecutable(true);
            return program.getAbsolutePath();
        }
    }
}
