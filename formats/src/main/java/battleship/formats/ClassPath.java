package battleship.formats;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.stream.Stream;

/** Lists and reads the program's own files, whether they are in a jar or in folders. */
public final class ClassPath {

    private ClassPath() {}

    /** The names below a folder, in every module that has one. */
    public static List<String> namesIn(String folder) {
        try {
            List<String> names = new ArrayList<>();
            for (URL copy : Collections.list(ClassPath.class.getClassLoader().getResources(folder))) {
                names.addAll(namesIn(copy, folder));
            }
            return names;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static List<String> namesIn(URL copy, String folder) throws IOException {
        if (copy.openConnection() instanceof JarURLConnection jar) {
            return jar.getJarFile().stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(folder))
                    .map(name -> name.substring(folder.length()))
                    .toList();
        }
        Path root = Path.of(URI.create(copy.toString()));
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .toList();
        }
    }

    /** A file that lies beside a class, or anywhere if its name starts with a slash. */
    public static byte[] read(Class<?> beside, String name) {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
