package battleship.app.released;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** The folder of what one release wrote. */
record Release(Path folder) {
    static final Path CHECKOUT = Path.of(System.getProperty("checkout"));
    static final Path FOLDERS = CHECKOUT.resolve("app/src/test/resources/released");

    static List<Release> all() throws IOException {
        try (Stream<Path> folders = Files.list(FOLDERS)) {
            return folders.filter(Files::isDirectory).sorted().map(Release::new).toList();
        }
    }

    static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    boolean isBefore(String version) {
        return ModuleDescriptor.Version.parse(toString()).compareTo(ModuleDescriptor.Version.parse(version)) < 0;
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    List<String> lines(String name) throws IOException {
        return Files.readAllLines(file(name));
    }

    @Override
    public String toString() {
        return folder.getFileName().toString();
    }
}
